// Runs modules, the worker and second documents from the copies in memory. No `import()` goes to the network, because
// a browser remembers a module that failed to load, and fails every later import of it or of what imports it.
import { addressOf, blobAddress, fileNames, manifest, requireFile, requireText, sourceOf } from "./files.ts";
import { IMPORT_MODULE, MANIFEST_ID, type Manifest } from "./manifest.ts";

const SCRIPT = "text/javascript";

/** Whether the page may run its copies. Under a Content-Security-Policy that bars `blob:`, it uses the network. */
export const canRunCopies: Promise<boolean> = manifest
  ? import(/* @vite-ignore */ blobAddress("", SCRIPT)).then(
      () => true,
      () => false,
    )
  : Promise.resolve(false);

/**
 * Makes a function that gives an address from which a module can be imported: that of a copy whose own imports name
 * copies in turn. A module is copied once, and those that are `running` not at all, so that none runs twice.
 */
function linker(running: readonly string[]): (name: string) => Promise<string> {
  const linked = new Map(running.map((name) => [name, Promise.resolve(sourceOf(name))]));

  async function copy(name: string): Promise<string> {
    const imports = manifest?.files[name] ?? [];
    const [text, ...addresses] = await Promise.all([requireText(name), ...imports.map(link)]);
    const code = imports.reduce((sofar, other, index) => sofar.replaceAll(`./${other}`, `${addresses[index]}`), text);
    return blobAddress(`${code}\n//# sourceURL=${name}`, SCRIPT);
  }
  function link(name: string): Promise<string> {
    const address = linked.get(name) ?? copy(name);
    linked.set(name, address);
    return address;
  }
  return link;
}

const link = linker(manifest?.started ?? []);

async function importModule(name: string): Promise<unknown> {
  const [copy, allowed] = await Promise.all([link(name), canRunCopies]);
  return import(/* @vite-ignore */ allowed ? copy : sourceOf(name));
}
Object.assign(globalThis, { [IMPORT_MODULE]: importModule });

/** The address of the worker's script in memory, if the page has and may run such a copy. */
export async function workerCopy(): Promise<string | undefined> {
  const name = fileNames.find((file) => file.startsWith("worker-"));
  if (name === undefined) return undefined;
  const [, allowed] = await Promise.all([requireFile(name), canRunCopies]);
  return allowed ? addressOf(name) : undefined;
}

/** Gives another document, such as the speaker's window, this page's styles and fonts. */
export async function copyStyles(target: Document): Promise<void> {
  const name = fileNames.find((file) => file.endsWith(".css"));
  if (name !== undefined && (await canRunCopies)) {
    const css = (await requireText(name)).replace(/(?<=url\()\.\/([^)]+)/g, (_, font: string) => addressOf(font));
    target.head.append(Object.assign(target.createElement("style"), { textContent: css }));
    return;
  }
  for (const sheet of document.querySelectorAll("style, link[rel=stylesheet]")) {
    const copy = target.importNode(sheet, true);
    if (sheet instanceof HTMLLinkElement) copy.setAttribute("href", sheet.href);
    target.head.append(copy);
  }
}

/** The linker for frames, in which no module is running yet. */
const linkAll = linker([]);

/** An address at which a slide's preview can run the explorer in a frame. Revoke it afterwards. */
export async function frameAddress(): Promise<string> {
  if (!manifest || !(await canRunCopies)) {
    // Some browsers will not frame a page in itself unless the addresses differ before the #.
    const address = new URL(window.location.href);
    address.searchParams.set("preview", "");
    return address.href;
  }
  const page = document.implementation.createHTMLDocument("Scalarscope");
  const [started] = await Promise.all([Promise.all(manifest.started.map(linkAll)), copyStyles(page)]);
  const addresses = Object.fromEntries(
    fileNames.map((name) => [name, started[manifest?.started.indexOf(name) ?? -1] ?? addressOf(name)]),
  );
  const files = JSON.stringify({ ...manifest, addresses } satisfies Manifest);
  page.documentElement.lang = "en";
  page.body.append(
    Object.assign(page.createElement("div"), { id: "root" }),
    Object.assign(page.createElement("script"), { type: "application/json", id: MANIFEST_ID, textContent: files }),
    Object.assign(page.createElement("script"), { type: "module", src: started[0] }),
  );
  return blobAddress(`<!doctype html>${page.documentElement.outerHTML}`, "text/html;charset=utf-8");
}

/** Whether this document is such a frame. */
export const isPreview = window.location.protocol === "blob:" || /[?&]preview=/.test(window.location.search);

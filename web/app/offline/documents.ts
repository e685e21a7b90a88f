// What a second document needs of the site, from the copies in memory: the speaker's window, and a slide's preview.
import { addressOf, blobAddress, downloadText, fileNames, manifest } from "./files.ts";
import { MANIFEST_ID, type Manifest } from "./manifest.ts";
import { linker, runsCopies } from "./scripts.ts";

/** Gives another document this page's styles and fonts. */
export async function copyStyles(target: Document): Promise<void> {
  const name = fileNames.find((file) => file.endsWith(".css"));
  if (name !== undefined && (await runsCopies)) {
    const css = (await downloadText(name)).replace(/(?<=url\()\.\/([^)]+)/g, (_, font: string) => addressOf(font));
    target.head.append(Object.assign(target.createElement("style"), { textContent: css }));
    return;
  }
  for (const sheet of document.querySelectorAll("style, link[rel=stylesheet]")) {
    const copy = target.importNode(sheet, true);
    if (sheet instanceof HTMLLinkElement) copy.setAttribute("href", sheet.href);
    target.head.append(copy);
  }
}

const linkAll = linker([]);

/** An address at which a frame can run the explorer. Revoke it afterwards. */
export async function frameAddress(): Promise<string> {
  if (!manifest || !(await runsCopies)) {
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

// Modules and workers, started from the copies in memory. A browser remembers a module that failed to load, and fails
// every later import of it or of what imports it. So no `import()` goes to the network.
import { addressOf, blobAddress, download, downloadText, fileNames, manifest, sourceOf } from "./files.ts";
import { IMPORT_MODULE } from "./manifest.ts";

const SCRIPT = "text/javascript";

/** Whether the page may run its copies. Under a Content-Security-Policy that bars `blob:`, it uses the network. */
export const runsCopies: Promise<boolean> = manifest
  ? import(/* @vite-ignore */ blobAddress("", SCRIPT)).then(
      () => true,
      () => false,
    )
  : Promise.resolve(false);

/**
 * Makes a function that gives an address from which a module can be imported: that of a copy whose own imports name
 * copies in turn. A module is copied once, and those that are `running` not at all, so that none runs twice.
 */
export function linker(running: readonly string[]): (name: string) => Promise<string> {
  const linked = new Map(running.map((name) => [name, Promise.resolve(sourceOf(name))]));

  async function copy(name: string): Promise<string> {
    const imports = manifest?.files[name] ?? [];
    const [text, ...addresses] = await Promise.all([downloadText(name), ...imports.map(link)]);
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
  const [copy, allowed] = await Promise.all([link(name), runsCopies]);
  return import(/* @vite-ignore */ allowed ? copy : sourceOf(name));
}
Object.assign(globalThis, { [IMPORT_MODULE]: importModule });

/** The address of the worker's script in memory, if the page has and may run such a copy. */
export async function workerCopy(): Promise<string | undefined> {
  const name = fileNames.find((file) => file.startsWith("worker-"));
  if (name === undefined) return undefined;
  const [, allowed] = await Promise.all([download(name), runsCopies]);
  return allowed ? addressOf(name) : undefined;
}

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

const EMBEDDED = "virtual:core-base64";
const entries: Record<string, string> = {
  scalarscope: path("src/index.ts"),
  "scalarscope/keys": path("src/keys/index.ts"),
  "scalarscope-inspect": path("src/inspect/index.ts"),
  [EMBEDDED]: `\0${EMBEDDED}`,
};

/** Lets Vite, Vitest and tsdown import the library from its sources, with `core.wasm` embedded as base64. */
export function library(): Plugin {
  return {
    name: "scalarscope-library",
    enforce: "pre",
    resolveId: (id) => (Object.hasOwn(entries, id) ? entries[id] : undefined),
    load(id) {
      if (id !== entries[EMBEDDED]) return undefined;
      this.addWatchFile(path("core.wasm"));
      return `export default "${readFileSync(path("core.wasm"), "base64")}";`;
    },
  };
}

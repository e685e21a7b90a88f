import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const ONE_FILE = "scalarscope.html";
export const LICENCES = "licenses.md";

/** The worker, which `viteSingleFile` leaves outside the page. */
const inlineWorker = (): Plugin => ({
  name: "scalarscope-inline-worker",
  enforce: "pre",
  // The file is written beside the site, which must stay as it is.
  config: () => ({ build: { emptyOutDir: false, copyPublicDir: false, modulePreload: false } }),
  resolveId(id, importer) {
    return id.endsWith("?worker") ? this.resolve(`${id}&inline`, importer) : undefined;
  },
});

/** Puts the icon in the page. The site needs that too, as a browser asks for its icon at every change of address. */
export const inlineIcon = (file: string): Plugin => ({
  name: "scalarscope-inline-icon",
  transformIndexHtml: {
    order: "pre",
    handler: (html) => html.replace('"/icon.svg"', `"data:image/svg+xml;base64,${readFileSync(file, "base64")}"`),
  },
});

/** The file is passed around by itself, so the notices of the libraries in it must be in it too. */
const inlineLicences = (): Plugin => ({
  name: "scalarscope-inline-licences",
  writeBundle({ dir = "" }) {
    const notices = readFileSync(join(dir, LICENCES), "utf8");
    appendFileSync(join(dir, ONE_FILE), `<!--\n${notices.replace(/--!?>/g, "-- >")}-->\n`);
  },
});

/** Builds the whole explorer as one HTML file. A page opened from `file://` may load no module, font or worker. */
export const oneFile = (): Plugin[] => [
  inlineWorker(),
  inlineLicences(),
  viteSingleFile({ outputFileName: ONE_FILE }) as Plugin,
];

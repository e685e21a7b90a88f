import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const ONE_FILE = "scalarscope.html";
export const LICENCES = "licenses.md";

/** What `viteSingleFile` leaves outside the page: the worker, and the icon from the public folder. */
function inlineTheRest(): Plugin {
  let publicDir = "";
  return {
    name: "scalarscope-inline-the-rest",
    enforce: "pre",
    // The file is written beside the site, which must stay as it is.
    config: () => ({ build: { emptyOutDir: false, copyPublicDir: false, modulePreload: false } }),
    configResolved(config) {
      publicDir = config.publicDir;
    },
    resolveId(id, importer) {
      return id.endsWith("?worker") ? this.resolve(`${id}&inline`, importer) : undefined;
    },
    transformIndexHtml: {
      order: "pre",
      handler: (html) =>
        html.replace(
          /href="\/([\w-]+\.svg)"/g,
          (_, name: string) => `href="data:image/svg+xml;base64,${readFileSync(join(publicDir, name), "base64")}"`,
        ),
    },
  };
}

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
  inlineTheRest(),
  inlineLicences(),
  viteSingleFile({ outputFileName: ONE_FILE }) as Plugin,
];

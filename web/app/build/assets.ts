// Vite plugins that shrink the explorer's assets, or put them inside its page.
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const ONE_FILE = "scalarscope.html";
export const LICENCES = "licenses.md";

/** Inlines the worker, which `viteSingleFile` leaves outside the page. */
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

/** Appends the libraries' licence notices to the single file, since it is passed around by itself. */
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

const KEPT_FONTS = /KaTeX_(\w+-Regular|Main-(Bold|Italic)|Math-\w+)\.woff2/;

/**
 * KaTeX ships twenty faces in three formats, a megabyte in all. This keeps every family, as WOFF2, since a deck may
 * use any. It drops five rare bold and italic faces, which a browser makes from the regular ones.
 */
export function trimMathFonts(): Plugin {
  return {
    name: "scalarscope-trim-math-fonts",
    enforce: "pre",
    transform(css, id) {
      if (!id.endsWith("katex.min.css")) return undefined;
      return css.replace(/@font-face\{[^}]*\}/g, (face) =>
        KEPT_FONTS.test(face) ? face.replace(/,url\([^)]*\) format\("(woff|truetype)"\)/g, "") : "",
      );
    },
  };
}

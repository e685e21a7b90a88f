import type { Plugin } from "vite";

const KEPT = /KaTeX_(\w+-Regular|Main-(Bold|Italic)|Math-\w+)\.woff2/;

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
        KEPT.test(face) ? face.replace(/,url\([^)]*\) format\("(woff|truetype)"\)/g, "") : "",
      );
    },
  };
}

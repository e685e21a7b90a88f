import type { Plugin } from "vite";

const KEPT = /KaTeX_(Main-(Regular|Bold)|Math-Italic|AMS-Regular|Caligraphic-Regular|Size\d-Regular)\.woff2/;

/** KaTeX ships twenty faces in three formats, a megabyte in all. This keeps the nine that we set, as WOFF2. */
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

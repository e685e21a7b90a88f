export interface Run {
  readonly text: string;
  /** None for words. */
  readonly face?: "italic" | "upright";
  /** How far below the baseline it sits, in em. */
  readonly drop: number;
}

const DROPS: Readonly<Record<string, number>> = { _: 0.22, "^": -0.38 };
const TOKEN = /([_^])(?:\{([^}]*)\}|(.))|[A-Za-zα-ω]+|[^A-Za-zα-ω_^]+/g;

const mathRuns = (source: string): Run[] =>
  [...source.matchAll(TOKEN)].map(([whole, script = "", group, single]) => {
    const text = group ?? single ?? whole;
    return { text, face: /^[A-Za-zα-ω]/.test(text) ? "italic" : "upright", drop: DROPS[script] ?? 0 };
  });

/** Words and `$mathematics$` with sub- and superscripts, cut into pieces of one face and height. */
export const runsOf = (source: string): Run[] =>
  source.split("$").flatMap((part, index) => (index % 2 ? mathRuns(part) : part ? [{ text: part, drop: 0 }] : []));

const widthOfGlyph = (glyph: string): number =>
  /[ ·]/.test(glyph) ? 0.27 : /[()]/.test(glyph) ? 0.39 : /[+−=√]/.test(glyph) ? 0.78 : glyph === "…" ? 1.15 : 0.53;

/** A guess at the width of such a text, in em, for a layout that cannot measure it. */
export const widthOf = (source: string): number =>
  runsOf(source)
    .flatMap(({ text, drop }) => [...text].map((glyph) => widthOfGlyph(glyph) * (drop ? 0.7 : 1)))
    .reduce((sum, width) => sum + width, 0);

export interface TextSpan {
  readonly text: string;
  /** The mathematical typeface, if it is not prose. */
  readonly face?: "italic" | "upright";
  /** How far below the baseline it sits, in em. */
  readonly drop: number;
}

const DROPS: Readonly<Record<string, number>> = { _: 0.22, "^": -0.38 };
const TOKEN = /([_^])(?:\{([^}]*)\}|(.))|[A-Za-zα-ω]+|[^A-Za-zα-ω_^]+/g;

const mathSpans = (source: string): TextSpan[] =>
  [...source.matchAll(TOKEN)].map(([whole, script = "", group, single]) => {
    const text = group ?? single ?? whole;
    return { text, face: /^[A-Za-zα-ω]/.test(text) ? "italic" : "upright", drop: DROPS[script] ?? 0 };
  });

/** Words and `$mathematics$` with sub- and superscripts, cut into pieces of one face and height. */
export const spansOf = (source: string): TextSpan[] =>
  source.split("$").flatMap((part, index) => (index % 2 ? mathSpans(part) : part ? [{ text: part, drop: 0 }] : []));

const USUAL_WIDTH = 0.53;
const WIDTHS = new Map(
  Object.entries({ " ·": 0.27, "()": 0.39, "+−=√": 0.78, "…": 1.15 }).flatMap(([glyphs, width]) =>
    [...glyphs].map((glyph) => [glyph, width] as const),
  ),
);

/** A guess at the width of such a text, in em, for a layout that cannot measure it. */
export function widthOf(source: string): number {
  let width = 0;
  for (const { text, drop } of spansOf(source)) {
    for (const glyph of text) width += (WIDTHS.get(glyph) ?? USUAL_WIDTH) * (drop ? 0.7 : 1);
  }
  return width;
}

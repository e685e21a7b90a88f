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

/** A guess at the width of such a text, in em, for a layout that cannot measure it. */
export const widthOf = (source: string): number =>
  runsOf(source).reduce((sum, { text, face, drop }) => sum + text.length * (drop ? 0.38 : face ? 0.55 : 0.48), 0);

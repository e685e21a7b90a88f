import { range } from "d3-array";
import { chunks } from "../../ui/export/digits.ts";
import { length, PAGE, tikzPicture } from "../../ui/export/tikz.ts";
import type { Comb } from "./comb.ts";

/** The side of a cell at which its type has the document's size, in millimetres. */
const LARGEST_CELL = 6;
/** The margins, in cells: beside the matrix for the rows' weights, and under it for the columns' values and a gap. */
const BESIDE = 2;
const UNDER = 3;

/** The largest cell at which the matrix, broken into bands like lines of text, fits a page. */
function fit({ w, d }: Comb): { unit: number; across: number } {
  for (let unit = LARGEST_CELL; ; unit *= 0.95) {
    const bands = Math.ceil(d / (Math.floor(PAGE.width / unit) - BESIDE));
    if (bands * (w + UNDER) * unit <= PAGE.height) return { unit, across: Math.ceil(d / bands) };
  }
}

/** A comb's matrix as the explorer draws it: row 0 at the bottom, column 0 last, and each column's value under it. */
export function combTikz(comb: Comb): string {
  const { w, d, base, tables, span, negative, columns } = comb;
  const { unit, across } = fit(comb);
  const radix = base === "tau" ? "\\tau" : "2";
  const bands = chunks(columns.toReversed(), across).flatMap((band, number) => [
    `\\begin{scope}[shift={(0,${-number * (w + UNDER)})}]`,
    ...range(w).map((row) => `  \\node[weight] at (-0.5,${row}) {$${row === 0 ? "" : `${radix}^{${row * d}}`}P$};`),
    `  \\node[weight] at (-0.5,-1) {reads};`,
    ...band.flatMap(({ index, bits, value }, x) => [
      `  \\foreach \\bit [count=\\row from 0] in {${bits.map(Number)}} \\node[bit\\bit] at (${x},\\row) {\\bit};`,
      `  \\node[index] at (${x},${w - 0.15}) {${index}}; \\node[value] at (${x},-1) {$${negative ? -value : value}$};`,
      ...(tables === 2 && index === span ? [`  \\draw[thick] (${x + 0.5},-1.5) -- (${x + 0.5},${w});`] : []),
    ]),
    "\\end{scope}",
  ]);
  const colour = base === "tau" ? "frobenius" : "double";
  const valueWidth = String(2 ** w - 1).length + (negative ? 1.5 : 0);
  return tikzPicture(
    `A comb of ${w} rows and ${d} columns${tables === 2 ? "; those before the bar look in the second table" : ""}.`,
    [
      `x=${length(unit)}, y=${length(unit)}`,
      `every node/.style={scale=${(unit / LARGEST_CELL).toFixed(3)}, inner sep=0pt}`,
      `cell/.style={minimum size=${length(0.92 * LARGEST_CELL)}}`,
      "bit0/.style={cell, fill=black!6, text=black!55}",
      `bit1/.style={cell, fill=${colour}, text=white}`,
      "weight/.style={left, inner sep=2pt}",
      "index/.style={font=\\scriptsize, text=black!55}",
      `value/.style={text=${negative ? "subtract" : "add"}, scale=${Math.min(1, 2.8 / valueWidth).toFixed(2)}}`,
    ],
    bands,
  );
}

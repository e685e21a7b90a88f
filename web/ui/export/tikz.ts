import type { TextExport } from "./textExports.tsx";

/** The largest size of a picture, in millimetres. It fits the text area of the article class. */
export const PAGE = { width: 108, height: 160 };

/** The light theme's colours, since paper is white. */
const COLOURS = {
  double: "0A66B2",
  triple: "B34700",
  frobenius: "7D6400",
  add: "00735A",
  subtract: "A8327D",
  other0: "6A4CC0",
  other1: "08788A",
  other2: "8A6A12",
  other3: "BB3650",
  other4: "4F7420",
  other5: "566275",
};

export const otherColour = (index: number): string => `other${index % 6}`;

/** `text` made safe for pdflatex, which knows few characters beyond ASCII and gives a meaning to many within it. */
export const texText = (text: string): string =>
  text.replace(/[^A-Za-z\d ,.()=+-]/gu, (character) => ({ τ: "$\\tau$", "’": "'", "−": "$-$" })[character] ?? "?");

export const length = (millimetres: number): string => `${Number(millimetres.toFixed(4))}mm`;

/** A picture to `\input`. Its colours and styles are local to it. */
export const tikzPicture = (comment: string, options: readonly string[], body: readonly string[]): string =>
  [
    `% ${comment} Needs \\usepackage{tikz}.`,
    "\\begingroup",
    ...Object.entries(COLOURS).map(([name, hex]) => `\\definecolor{${name}}{HTML}{${hex}}`),
    `\\noindent\\begin{tikzpicture}[\n  ${options.join(",\n  ")}]`,
    ...body.map((line) => `  ${line}`),
    "\\end{tikzpicture}",
    "\\endgroup\n",
  ].join("\n");

export const tikzExport = (title: string, write: () => string): TextExport => ({
  title,
  formats: [{ label: "TikZ", ending: "figure.tex", type: "application/x-tex", write }],
});

import type { Chain, PairChain } from "scalarscope";
import { digitRows } from "../../model/operations.ts";
import { toCsv } from "./download.ts";
import type { TextExport } from "./textExports.tsx";

/** What the columns of one table may take, in points: the article class's text width, less the rows' names. */
const ROOM = 300;

/** `items` in runs of at most `size`. */
export const chunks = <T>(items: readonly T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, run) => items.slice(run * size, (run + 1) * size));

/** One line for each column, least significant first. */
export function digitsCsv(chain: Chain | PairChain): string {
  const rows = digitRows(chain);
  const names = rows.length === 1 ? ["digit"] : ["digit_k", "digit_l"];
  if (chain.bases.length === 0) return `column,${names},base\n`;
  const digitsAt = (column: number) => Object.fromEntries(names.map((name, row) => [name, rows[row]?.[column]]));
  return toCsv(chain.bases.map((base, column) => ({ column, ...digitsAt(column), base })));
}

/** Most significant first, in as many tables as it takes to stay within the margins. It needs no package. */
export function digitsLatex(chain: Chain | PairChain): string {
  const rows = digitRows(chain);
  const columns = chain.bases.map((_, column) => column).reverse();
  const widest = Math.max(...[...rows.flat(), columns.length].map((value) => String(value).replace("-", "--").length));
  const runs = chunks(columns, Math.floor(ROOM / (5 * widest + 6)));
  const tables = (runs.length > 0 ? runs : [[]]).map((run) => {
    const line = (name: string, cell: (column: number) => unknown) =>
      `  ${[name, ...run.map((column) => `$${cell(column)}$`)].join(" & ")} \\\\`;
    return [
      `\\noindent\\begin{tabular}{l|${"r".repeat(run.length)}}`,
      `${line("column", (column) => column)} \\hline`,
      ...rows.map((row, index) => line(rows.length === 1 ? "digit" : `$${"kl"[index]}$`, (column) => row[column])),
      line("base", (column) => (chain.bases[column] === "tau" ? "\\tau" : chain.bases[column])),
      "\\end{tabular}\\par\\medskip",
    ].join("\n");
  });
  return ["% Digits and their bases, most significant first.", "{\\setlength{\\tabcolsep}{3pt}", ...tables, "}\n"].join(
    "\n",
  );
}

export const digitsExport = (chain: Chain | PairChain): TextExport => ({
  title: "The digits, as a table",
  formats: [
    { label: "LaTeX", ending: "digits.tex", type: "application/x-tex", write: () => digitsLatex(chain) },
    { label: "CSV", ending: "digits.csv", type: "text/csv", write: () => digitsCsv(chain) },
  ],
});

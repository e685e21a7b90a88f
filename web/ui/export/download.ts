import { csvFormat } from "d3-dsv";

type Cell = string | number | boolean | null | undefined;

/** A spreadsheet runs a cell that starts like a formula; after an apostrophe it stays text. */
const defuse = (cell: Cell): Cell =>
  typeof cell === "string" && /^(\s*[=+\-@]|[\t\r])/.test(cell) ? `'${cell}` : cell;

export const toCsv = (rows: readonly Readonly<Record<string, Cell>>[]): string =>
  `${csvFormat(rows.map((row) => Object.fromEntries(Object.entries(row).map(([key, cell]) => [key, defuse(cell)]))))}\n`;

/** Hands the visitor a file that was made in the page. */
export function download(name: string, type: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the blob after the click has returned.
  window.setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

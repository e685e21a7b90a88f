import { csvFormat } from "d3-dsv";
import { createContext, type ReactNode, use, useEffect, useState } from "react";

export interface TextFormat {
  readonly label: string;
  /** How the file's name ends, as in "digits.tex". */
  readonly ending: string;
  readonly type: string;
  readonly write: () => string;
}

/** Something that the export menu offers as text, in one or more formats. */
export interface TextExport {
  readonly title: string;
  readonly formats: readonly TextFormat[];
}

const Registry = createContext(new Set<TextExport>());

/** Collects the text exports registered within it, for the `ExportMenu` within it. */
export function ExportScope({ children }: { children: ReactNode }) {
  const [registry] = useState(() => new Set<TextExport>());
  return <Registry value={registry}>{children}</Registry>;
}

export const useTextExports = (): ReadonlySet<TextExport> => use(Registry);

/** Lists `entry` in the nearest export menu. Nothing is written, or rendered again, until the visitor asks. */
export function useTextExport(entry: TextExport | undefined): void {
  const registry = use(Registry);
  useEffect(() => {
    if (!entry) return undefined;
    registry.add(entry);
    return () => void registry.delete(entry);
  }, [registry, entry]);
}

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

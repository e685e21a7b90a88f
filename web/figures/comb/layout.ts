// A comb as Hanser and Wagner's matrix (3), in rows and columns. No pixels, and no React.
import type { Chain, Step } from "scalarscope";

export interface CombColumn {
  /** Column 0 is the least significant, and is drawn on the right. */
  readonly index: number;
  /** Row 0 first. The one in row j is digit j·d + index of the scalar. */
  readonly bits: readonly boolean[];
  /** The bits, read as a binary number. */
  readonly value: number;
  /** Which table the column looks in: 1 in the upper half of a two-table comb, and otherwise 0. */
  readonly table: number;
  /** Its point in a trace's `table`. A column of zeros has none. */
  readonly entry: number | undefined;
}

export interface Comb {
  readonly w: number;
  readonly d: number;
  readonly tables: 1 | 2;
  /** The columns that each table serves, which is how many rounds the loop has. */
  readonly span: number;
  /** The points in one table. */
  readonly size: number;
  readonly base: 2 | "tau";
  /** For a negative scalar the matrix is that of its magnitude, and every entry is subtracted. */
  readonly negative: boolean;
  readonly columns: readonly CombColumn[];
}

export const tablesOf = (method: string): 1 | 2 => (method.endsWith("comb2") ? 2 : 1);

export const bitsOf = (value: number, w: number): boolean[] =>
  Array.from({ length: w }, (_, row) => ((value >> row) & 1) === 1);

/** The matrix of a chain that `recode` or `trace` gave for this comb method and `w`. */
export function layoutComb({ digits, bases }: Chain, method: string, w: number): Comb {
  const tables = tablesOf(method);
  const span = digits.length / tables;
  const size = 2 ** w - 1;
  const columns = digits.map((digit, index) => {
    const value = Math.abs(digit);
    const table = Math.floor(index / span);
    return { index, bits: bitsOf(value, w), value, table, entry: value === 0 ? undefined : table * size + value - 1 };
  });
  const base = bases[0] === "tau" ? "tau" : 2;
  return { w, d: digits.length, tables, span, size, base, negative: digits.some((digit) => digit < 0), columns };
}

/** What stands at an index of a trace's `table`. */
export const entryAt = ({ size }: Comb, entry: number): { table: number; value: number } => ({
  table: Math.floor(entry / size),
  value: (entry % size) + 1,
});

/** The entry is the sum of base^power·P, for one power from each row that has a 1; highest first. */
export function termsOfEntry(comb: Comb, entry: number): { row: number; power: number }[] {
  const { table, value } = entryAt(comb, entry);
  return bitsOf(value, comb.w)
    .flatMap((bit, row) => (bit ? [{ row, power: row * comb.d + table * comb.span }] : []))
    .reverse();
}

/** T[5] in the first table, and U[5] in the second. */
export function entryName(comb: Comb, entry: number): string {
  const { table, value } = entryAt(comb, entry);
  return `${table === 0 ? "T" : "U"}[${value}]`;
}

/** The column of the matrix that a step of the loop works on. A doubling counts to the lower half. */
export const columnOfStep = (comb: Comb, { column, entry }: Pick<Step, "column" | "entry">): number =>
  (column ?? 0) + (entry === null ? 0 : entryAt(comb, entry).table * comb.span);

/** Whether a step of the loop is its doubling or Frobenius map, which takes nothing from the table. */
export const isShift = ({ entry }: Pick<Step, "entry">): boolean => entry === null;

export const baseText = ({ base }: Comb): string => (base === 2 ? "2" : "τ");

/** base^power·P, as `SvgRich` reads it. */
export const powerText = (comb: Comb, power: number): string =>
  `$${power === 0 ? "" : baseText(comb)}${power > 1 ? `^{${power}}` : ""}P$`;

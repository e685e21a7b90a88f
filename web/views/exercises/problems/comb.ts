import { trace } from "scalarscope";
import { readCurve } from "../../../model/curves.ts";
import { unmarkedBits } from "../../../model/input/notation.ts";
import type { Random } from "../../../model/input/scalar.ts";
import { InputError } from "../../../model/query.ts";
import { firstThat, type Level, type Verdict, weightOf } from "./common.ts";
import { firstDifference, readNumber, readRow } from "./rows.ts";

/** A comb is as long as its curve's order, so each level has a curve y² = x³ − 3x + b of prime order to fit. */
const LEVELS = {
  1: { w: 3, bits: 12, p: 4093, b: 26, y: 1656, n: 4003 },
  2: { w: 4, bits: 16, p: 65521, b: 10, y: 25768, n: 65183 },
  3: { w: 4, bits: 20, p: 1048573, b: 28, y: 491691, n: 1046807 },
} as const;

export interface CombProblem {
  readonly k: bigint;
  /** As a link writes it. */
  readonly curve: string;
  /** `matrix[row][column]`, both counted from the least significant. */
  readonly matrix: readonly (readonly number[])[];
  /** The multiple of P that a 1 in each row stands for. */
  readonly teeth: readonly bigint[];
  readonly column: number;
  /** The multiple of P that this column fetches from the table. */
  readonly entry: bigint;
  /** Whether k is given in hex, so that its bits must be found first. */
  readonly hex: boolean;
}

/** From the top, where the last row is, so that it reads as a binary number. */
export const columnOf = ({ matrix, column }: CombProblem): number[] => matrix.map((row) => row[column] ?? 0).reverse();

export function poseComb(level: Level, random: Random): CombProblem {
  const { w, bits, p, b, y, n } = LEVELS[level];
  const curve = JSON.stringify({ model: "weierstrass", p, a: p - 3, b, G: [0, y], n, h: 1 });
  const { G } = readCurve(curve);
  return firstThat(
    () => {
      const k = random(bits);
      const { chain, table, steps } = trace(G, k, { method: "comb", w });
      const rows = Array.from({ length: w }, (_, row) => row);
      const column = Number(random(16)) % chain.digits.length;
      const fetched = steps.findLast((step) => step.column === column)?.entry ?? -1;
      return {
        k,
        curve,
        column,
        matrix: rows.map((row) => chain.digits.map((digit) => (digit >> row) & 1)),
        teeth: rows.map((row) => table[2 ** row - 1]?.multiple ?? 0n),
        entry: table[fetched]?.multiple ?? 0n,
        hex: level === 3,
      };
    },
    // A column that reads the same from both ends would hide the commonest mistake.
    (problem) => {
      const wanted = columnOf(problem);
      return problem.k < n && weightOf(wanted) >= 2 && wanted.join() !== wanted.toReversed().join();
    },
  );
}

export function readColumn({ matrix }: CombProblem, text: string): number[] {
  const bits = readRow(unmarkedBits(text), "bits");
  if (bits.some((bit) => bit !== 0 && bit !== 1)) throw new InputError("Each bit is 0 or 1.");
  if (bits.length !== matrix.length) throw new InputError(`The column has ${matrix.length} bits, one for each row.`);
  return bits;
}

/** The bits are typed from the top; the entry as a number or a sum, with or without its P. */
export function checkComb(problem: CombProblem, bitsText: string, entryText: string): Verdict {
  const bits = readColumn(problem, bitsText);
  if (entryText.trim() === "") throw new InputError("Give the table entry too, as a multiple of P.");
  const entry = readNumber(
    entryText
      .replace(/\[([^\]]*)\]/g, "($1)")
      .replace(/(?<=[\d)])\s*[·*×]?\s*P/gi, "")
      .replace(/P/gi, "1"),
    "Give the entry as a multiple of P, such as 9P or 2^3 P + P.",
  );
  const wanted = columnOf(problem);
  const row = firstDifference(bits, wanted);
  if (row !== undefined) {
    const upsideDown = firstDifference(bits.toReversed(), wanted) === undefined;
    const hint = upsideDown
      ? "Row 0, at the bottom, takes the lowest bits of k."
      : `Look again at row ${wanted.length - 1 - row}.`;
    return { right: false, reason: `That is not column ${problem.column}. ${hint}` };
  }
  return entry === problem.entry
    ? { right: true, reason: `At this column the core’s comb fetches ${entry}P from its table.` }
    : { right: false, reason: "The bits are right, but not the entry. Add up the points of the rows that hold a 1." };
}

import { type Base, type Chain, curve, recode } from "scalarscope";
import { remainders, traceChain } from "scalarscope-inspect";
import { plural, signed } from "../../../model/format.ts";
import type { Random } from "../../../model/input/scalar.ts";
import { InputError } from "../../../model/query.ts";
import { firstThat, type Level, type Verdict, weightOf } from "./common.ts";
import { firstDifference, readRow } from "./rows.ts";

const LEVELS = {
  1: { method: "naf", w: undefined, bits: 7 },
  2: { method: "hbtns", w: undefined, bits: 9 },
  3: { method: "hbtf", w: 12, bits: 11 },
} as const;
const MOST_COLUMNS = 9;

export interface RecodeProblem {
  readonly k: bigint;
  readonly method: (typeof LEVELS)[Level]["method"];
  readonly w: number | undefined;
  readonly chain: Chain;
  /** What is left of k before each column, and 0 after the last. */
  readonly left: readonly bigint[];
  /** Whether the bases are part of the answer. */
  readonly mixed: boolean;
}

export function poseRecode(level: Level, random: Random): RecodeProblem {
  const { method, w, bits } = LEVELS[level];
  const mixed = method !== "naf";
  return firstThat(
    () => {
      const k = random(bits);
      const left = remainders(k, { method, w }).map(({ multiple }) => multiple);
      return { k, method, w, mixed, left, chain: recode(k, { method, w }) };
    },
    ({ chain: { digits, bases } }) =>
      digits.length <= MOST_COLUMNS &&
      weightOf(digits) >= 3 &&
      (method === "hbtns" || digits.some((digit) => digit < 0)) &&
      (!mixed || bases.includes(3)),
  );
}

/** Leading zeros beyond `columns` are dropped. */
function readChain(digitsText: string, basesText: string | undefined, columns: number): Chain {
  const typed = readRow(digitsText, "digits").reverse();
  const digits = typed.slice(0, Math.max(columns, typed.findLastIndex((digit) => digit !== 0) + 1));
  if (basesText === undefined) return { digits, bases: digits.map(() => 2) };

  const bases = readRow(basesText, "bases").reverse();
  if (bases.some((base) => base !== 2 && base !== 3)) throw new InputError("Each base is 2 or 3.");
  if (bases.length < digits.length - 1 || bases.length > typed.length) {
    throw new InputError(
      `You gave ${plural(typed.length, "digit")} and ${plural(bases.length, "base")}. Each digit needs one.`,
    );
  }
  return { digits, bases: digits.map((_, column): Base => (bases[column] === 3 ? 3 : 2)) };
}

/** What a chain of zeros and ±1 stands for, found by running it. */
const worthOf = (chain: Chain): bigint | undefined =>
  chain.digits.every((digit) => Math.abs(digit) <= 1)
    ? (traceChain(curve("P-256").G, chain).steps.at(-1)?.multiple ?? 0n)
    : undefined;

/** Both rows are typed most significant first. `good` counts the right columns, from the least significant. */
export function checkRecode(problem: RecodeProblem, digits: string, bases: string): Verdict & { good?: number } {
  const { k, chain, left, mixed } = problem;
  const given = readChain(digits, mixed ? bases : undefined, chain.digits.length);
  // The top base has no effect, so any will do.
  const columns = (of: Chain) =>
    of.digits.map((digit, column) => [digit, column === chain.digits.length - 1 || of.bases[column]].join());
  const wrong = firstDifference(columns(given), columns(chain));
  if (wrong === undefined) {
    const reason = `These are the digits that the core finds, and only ${weightOf(chain.digits)} are not 0.`;
    return { right: true, good: chain.digits.length, reason };
  }

  const worth = worthOf(given);
  const sum =
    worth === undefined
      ? ""
      : worth === k
        ? `That does make ${k}, but not by the rule. `
        : `That makes ${signed(worth)}, not ${k}. `;
  // No column is called good, since all of them would show the answer.
  if (left[wrong] === 0n) return { right: false, reason: `${sum}There are more digits than the table has columns.` };
  const backwards =
    firstDifference(readRow(digits, "digits"), chain.digits) === undefined && wrong < chain.digits.length / 2;
  const hint =
    backwards && chain.digits.join() !== chain.digits.toReversed().join()
      ? "The digit that you found first belongs at the right end."
      : `Look again at the column where ${left[wrong]} is left.`;
  return { right: false, good: wrong, reason: sum + hint };
}

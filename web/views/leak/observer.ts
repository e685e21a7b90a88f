// The observer of this model. It knows the method and sees which operation runs, but never a value or a sign.
import type { StepKind } from "scalarscope";
import { decimal } from "../../model/format.ts";

export type Seen = Exclude<StepKind, "subtract">;

/** Negating a point takes no field multiplication, so a subtraction looks like an addition. */
export const seenAs = (kind: StepKind): Seen => (kind === "subtract" ? "add" : kind);

/** What the observer writes under the operations of one digit. */
export interface Note {
  /** The first and last of those operations. */
  readonly first: number;
  readonly last: number;
  readonly text: string;
  /** How many digits would have looked the same. */
  readonly choices: number;
}

export interface Reading {
  /** The most significant digit first. */
  readonly notes: readonly Note[];
  /** How many keys give the same operations, sign apart. With no limit to their length, they are "all". */
  readonly candidates: bigint | "all";
  /** The finding, in a few words. */
  readonly finding: string;
}

export interface Subject {
  readonly method: string;
  readonly w: number | undefined;
}

/** A digit begins with its doubling or Frobenius map; on a ladder, which opens with an addition, it begins with that. */
function digitsIn(seen: readonly Seen[]): { first: number; last: number }[] {
  const opens = (operation: Seen) => (operation === "add") === (seen[0] === "add");
  const firsts = seen.flatMap((operation, index) => (index === 0 || opens(operation) ? [index] : []));
  return firsts.map((first, index) => ({ first, last: (firsts[index + 1] ?? seen.length) - 1 }));
}

function noteOn({ method, w = 2 }: Subject, top: boolean, adds: boolean): Pick<Note, "text" | "choices"> {
  if (method === "constant-time" || (method === "ladder" && !top)) return { text: "?", choices: 2 };
  if (!top && !adds) return { text: "0", choices: 1 };
  if (method === "binary" || method === "ladder") return { text: "1", choices: 1 };
  // A width-w NAF's digits are odd and below 2^(w − 1) in size, and its top one is positive.
  const sizes = 2 ** (w - 2);
  return { text: sizes > 1 ? "?" : top ? "1" : "±1", choices: top ? sizes : 2 * sizes };
}

const FINDINGS: Readonly<Record<string, string>> = {
  binary: "gives away every bit",
  naf: "gives away its digits, but not their signs",
  wnaf: "gives away where its digits are",
  ladder: "gives away only the key’s length",
  "constant-time": "gives away nothing: keys of any length take these same steps",
};

export function readOff(subject: Subject, seen: readonly Seen[]): Reading {
  const notes = digitsIn(seen).map((digit) => ({
    ...digit,
    ...noteOn(subject, digit.first === 0, digit.last > digit.first),
  }));
  if (subject.method === "constant-time") return { notes, candidates: "all", finding: FINDINGS["constant-time"] ?? "" };
  return {
    notes,
    candidates: notes.reduce((product, { choices }) => product * BigInt(choices), 1n),
    finding: seen.length === 0 ? "does nothing, which gives away k = 0" : (FINDINGS[subject.method] ?? ""),
  };
}

/** As `SvgRich` and `Rich` both read it. */
export function candidatesText(count: Reading["candidates"]): string {
  if (count === "all") return "every key fits";
  if (count === 1n) return "1 key fits";
  if (count < 1_000_000n) return `${decimal(Number(count))} keys fit`;
  const bits = count.toString(2);
  const power = bits.length - (bits.startsWith("11") ? 0 : 1);
  return `${count === 1n << BigInt(power) ? "" : "about "}$2^{${power}}$ keys fit`;
}

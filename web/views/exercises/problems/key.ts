import { curve, type Step, trace } from "scalarscope";
import { operationCounts } from "scalarscope-inspect";
import { bitLength } from "../../../model/format.ts";
import { unmarkedBits } from "../../../model/input/notation.ts";
import type { Random } from "../../../model/input/scalar.ts";
import { InputError } from "../../../model/query.ts";
import { firstThat, type Level, type Verdict } from "./common.ts";
import { firstDifference, readNumber } from "./rows.ts";

export const KEY_CURVE = "P-256";
const LEVELS = {
  1: { method: "binary", bits: 7, labelled: true },
  2: { method: "binary", bits: 10, labelled: false },
  3: { method: "hbtns", bits: 12, labelled: true },
} as const;
const MOST_GUESS_BITS = 64;

export interface Observed extends Pick<Step, "kind" | "multiple"> {
  /** Field multiplications and squarings. */
  readonly work: number;
}

export interface KeyProblem {
  readonly k: bigint;
  readonly method: (typeof LEVELS)[Level]["method"];
  /** Whether the observer is told each operation's kind, or only how much work it took. */
  readonly labelled: boolean;
  readonly observed: readonly Observed[];
}

/** Loading P is no group operation, so it shows nothing. */
function observe(k: bigint, method: string): Observed[] {
  const E = curve(KEY_CURVE);
  const counts = operationCounts(E);
  return trace(E.G, k, { method })
    .steps.filter(({ kind, phase }) => phase === "main" && kind !== "load")
    .map(({ kind, multiple }) => {
      const { M, m, S } = counts[kind === "double" || kind === "triple" ? kind : "add"];
      return { kind, multiple, work: M + m + S };
    });
}

export function poseKey(level: Level, random: Random): KeyProblem {
  const { method, bits, labelled } = LEVELS[level];
  return firstThat(
    () => {
      const k = random(bits);
      return { k, method, labelled, observed: observe(k, method) };
    },
    ({ observed }) => {
      const count = (wanted: string) => observed.filter(({ kind }) => kind === wanted).length;
      return count("add") >= 2 && count("double") > count("add") && (method === "binary" || count("triple") >= 2);
    },
  );
}

/** The key, and how a verdict names it: bits are named as bits, so that the student sees how they were read. */
function readKey(text: string): { guess: bigint; name: string } {
  const packed = text.replace(/\s/g, "").replace(/^k=/i, "");
  if (packed === "") throw new InputError("Give the key.");
  const bits = unmarkedBits(packed);
  // No key here has five decimal digits, so that many zeros and ones are its bits.
  const binary = /^[01]+$/.test(bits) && (bits !== packed || bits.length >= 5);
  const guess = readNumber(binary ? `0b${bits}` : packed, "The key is a whole number, such as 13 or 1101₂.");
  if (guess < 1n) throw new InputError("The key is a positive number.");
  if (bitLength(guess) > MOST_GUESS_BITS) throw new InputError(`That has ${bitLength(guess)} bits, far too many.`);
  return { guess, name: binary ? `${bits}₂ = ${guess}` : String(guess) };
}

/**
 * `good` counts the operations, from the first, that the guess would have caused too. A guess that is too long has
 * none, since all of them would show the key.
 */
export function checkKey({ k, method, observed }: KeyProblem, text: string): Verdict & { good?: number } {
  const { guess, name } = readKey(text);
  const { G } = curve(KEY_CURVE);
  if (G.multiply(guess).equals(G.multiply(k))) {
    return {
      right: true,
      good: observed.length,
      reason: `The core multiplied by ${guess} and got the victim’s public key.`,
    };
  }
  const kinds = (steps: readonly Observed[]) => steps.map(({ kind }) => kind);
  const own = observe(guess, method);
  const good = firstDifference(kinds(own), kinds(observed)) ?? 0;
  if (good === observed.length) return { right: false, reason: `The trace of ${name} is longer than this one.` };
  const how = good === own.length ? "stops too soon" : `first differs at operation ${good + 1}`;
  return { right: false, good, reason: `The trace of ${name} ${how}.` };
}

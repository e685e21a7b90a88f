// Chains, column by column: what is left of a scalar, which columns can come next, and recoders as automata.
import { MAX_SCALAR_BITS } from "../binding/generated.ts";
import { divideStep, hornerValues, type Remainder, recoderModulus } from "../binding/inspect.ts";
import { type Plan, recode } from "../binding/multiply.ts";
import { chainEvaluator } from "../binding/registry.ts";
import type { GivenChain } from "../binding/trace.ts";
import { type Point, planFor } from "../curves/point.ts";
import { CurveError } from "../errors.ts";
import { scalarOf } from "../input/arguments.ts";
import { CALL_KINDS } from "../methods/methods.ts";
import { type RecodeOptions, recodingOf } from "../recode.ts";
import type { Base, Chain, Scalar } from "../types.ts";

export type { Remainder };

/** What is left of k, reduced if the form reduces it, before each column; and 0 after the last. Not for combs. */
export function remainders(k: Scalar, options: RecodeOptions): Remainder[] {
  const recoding = recodingOf(CALL_KINDS.recode, options);
  const { method } = recoding;
  if (method.family === "comb")
    throw new CurveError("unsupported-method", `The digits of ${method.name} are not divided off.`);
  return hornerValues(recoding, 0, scalarOf(k, method));
}

/** The same for k and l, in a joint form whose bases are 2 and 3. */
export function pairRemainders(k: Scalar, l: Scalar, options: RecodeOptions): [bigint, bigint][] {
  const recoding = recodingOf(CALL_KINDS.recodePair, options);
  const scalars = [scalarOf(k, recoding.method), scalarOf(l, recoding.method)] as const;
  const second = hornerValues(recoding, 1, ...scalars);
  return hornerValues(recoding, 0, ...scalars).map(({ multiple }, index) => [multiple, second[index]?.multiple ?? 0n]);
}

export interface Move {
  readonly digit: number;
  readonly base: 2 | 3;
  readonly next: bigint;
}

/** The columns with a digit 0 or ±1 that k can start with, and what each leaves. */
export function moves(k: Scalar): Move[] {
  const scalar = scalarOf(k, { name: "", maxBits: 0 });
  return ([2, 3] as const).flatMap((base) =>
    [0, 1, -1].flatMap((digit) => {
      const next = divideStep(scalar, digit, base);
      return next === undefined ? [] : [{ digit, base, next }];
    }),
  );
}

/** 3^5000 is below 2^8192. */
const MAX_GIVEN_COLUMNS = 5000;

export function givenChain({ digits, bases }: Chain): GivenChain {
  if (digits.length > MAX_GIVEN_COLUMNS)
    throw new CurveError("too-large", `A walk must stay below ${MAX_SCALAR_BITS} bits.`);
  const plain = bases.filter((base) => base === 2 || base === 3);
  if (plain.length === digits.length && digits.every((digit) => digit === 0 || Math.abs(digit) === 1))
    return { digits, bases: plain };
  throw new CurveError("invalid-option", "A walk has one base, 2 or 3, for each digit, and its digits are 0, 1 or -1.");
}

/** The plan that runs a given chain on P. */
export const chainPlan = (P: Point): Plan => planFor(P, CALL_KINDS.single, { method: chainEvaluator().name });

export interface MarkovState {
  /** One for each scalar. State i has the residues that are the digits of i in radix `modulus`, the last lowest. */
  readonly residues: number[];
  readonly digits: number[];
  readonly base: Base;
  /** The states that can follow, each as likely as the others. */
  readonly next: number[];
}

/** A recoder as an automaton on residues, found by running it.
 *  @throws {CurveError} `unsupported-method` for a recoder that looks further ahead. */
export function transitions(method: string, w?: number): { modulus: number; states: MarkovState[] } {
  const recoding = recodingOf({ takes: () => true, refusal: () => "" }, { method, w });
  const modulus = recoderModulus(recoding);
  const rows = recoding.method.kind === "double" ? 2 : 1;
  if (!modulus || modulus ** rows > 1024) {
    throw new CurveError("unsupported-method", `${method} is not a Markov chain on a few residues.`);
  }
  const states = Array.from({ length: modulus ** rows }, (_, index): MarkovState => {
    const residues = rows === 2 ? [Math.floor(index / modulus), index % modulus] : [index];
    const sample = (residue = 0, lift = 0): bigint => BigInt(residue + modulus * (6 + lift));
    const chain = recode(recoding, sample(residues[0]), sample(residues[1]));
    const base = chain.bases[0] === 3 ? 3 : 2;
    const digits = chain.digits.map(([digit = 0]) => digit);
    // Dividing by the base brings one unknown digit of the scalar into the residue.
    const followers = residues.map((residue, row) =>
      Array.from(
        { length: base },
        (_, lift) => Number(divideStep(sample(residue, lift), digits[row] ?? 0, base)) % modulus,
      ),
    );
    const next = followers.reduce((all, own) => all.flatMap((high) => own.map((low) => high * modulus + low)));
    return { residues, digits, base, next };
  });
  return { modulus, states };
}

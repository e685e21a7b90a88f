import { curve, recode, recodePair, trace, tracePair } from "scalarscope";
import { transitions } from "scalarscope-inspect";
import { randomScalar } from "../../../model/input/scalar.ts";
import { bitsPerColumn, exactShares } from "../../../model/markov.ts";

export const SAMPLED = { scalars: 25, bits: 4096 };

export interface Form {
  readonly method: string;
  readonly w?: number;
}

/** The mean base, and columns of each kind for each bit of the scalar. */
export type Densities = Readonly<Record<"base" | "length" | "double" | "triple" | "nonzero", number>>;

const isJoint = ({ method }: Form): boolean =>
  curve("P-256").methods.some(({ name, kind }) => name === method && kind === "double");

export const sharesOf = ({ method, w }: Form) => exactShares(transitions(method, w));

/** From the recoder's Markov chain, solved over the rationals. */
export function exactDensities(form: Form): Densities {
  const { double, triple, nonzero } = sharesOf(form);
  const bits = bitsPerColumn(double.value, triple.value);
  return {
    base: 2 ** bits,
    length: 1 / bits,
    double: double.value / bits,
    triple: triple.value / bits,
    nonzero: nonzero.value / bits,
  };
}

/** From running the recoder on random scalars. */
export function sampledDensities(form: Form): Densities {
  const seen = { length: 0, triple: 0, nonzero: 0 };
  const random = () => randomScalar(SAMPLED.bits);
  for (let index = 0; index < SAMPLED.scalars; index++) {
    const chain = isJoint(form) ? recodePair(random(), random(), form) : recode(random(), form);
    const rows = Array.isArray(chain.digits[0]) ? (chain.digits as number[][]) : [chain.digits];
    for (const [column, base] of chain.bases.entries()) {
      seen.length += 1;
      if (base === 3) seen.triple += 1;
      if (rows.some((digits) => digits[column] !== 0)) seen.nonzero += 1;
    }
  }
  const bits = SAMPLED.scalars * SAMPLED.bits;
  const [length, triple, nonzero] = [seen.length / bits, seen.triple / bits, seen.nonzero / bits];
  return { base: 2 ** (1 / length), length, double: length - triple, triple, nonzero };
}

/** The points that a real run stores, besides P and Q. */
export function pointsStored(form: Form): number {
  const { G } = curve("P-192");
  return isJoint(form)
    ? tracePair(G, 1225, G.double(), 723, form).table.length - 2
    : trace(G, 727, form).table.length - 1;
}

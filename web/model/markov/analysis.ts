import Fraction from "fraction.js";
import type { transitions } from "scalarscope-inspect";
import { hasDigit } from "../../figures/staircase/layout.ts";
import { stationary } from "./stationary.ts";

export type MarkovChain = ReturnType<typeof transitions>;
export type MarkovState = MarkovChain["states"][number];

/** The share of columns that are in each state, and that are of each kind. */
export interface Shares<T> {
  readonly states: readonly T[];
  readonly double: T;
  readonly triple: T;
  readonly nonzero: T;
}

export interface Exact {
  /** In lowest terms, as "5/13". */
  readonly text: string;
  readonly value: number;
}

export function exactShares({ states }: MarkovChain): Shares<Exact> {
  const weights = stationary(states.map(({ next }) => next));
  const exact = (fraction: Fraction): Exact => ({ text: fraction.toFraction(), value: fraction.valueOf() });
  const where = (test: (state: MarkovState) => boolean) =>
    exact(states.reduce((sum, state, index) => (test(state) ? sum.add(weights[index] ?? 0) : sum), new Fraction(0)));
  return {
    states: weights.map(exact),
    double: where(({ base }) => base === 2),
    triple: where(({ base }) => base === 3),
    nonzero: where(hasDigit),
  };
}

/** A doubling takes up one bit of the scalar, and a tripling log₂ 3 bits. */
export const bitsPerColumn = (double: number, triple: number): number => double + triple * Math.log2(3);

/** The index of the state whose residues these scalars have. */
export function stateFinder({ modulus, states }: MarkovChain): (scalars: readonly bigint[]) => number | undefined {
  const indices = new Map(states.map(({ residues }, index) => [residues.join(), index]));
  return (scalars) => indices.get(scalars.map((scalar) => scalar % BigInt(modulus)).join());
}

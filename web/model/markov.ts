// The exact stationary distribution of a recoder that is a Markov chain, and the shares of columns that follow from it.
import Fraction from "fraction.js";
import type { transitions } from "scalarscope-inspect";

type Row = Map<number, Fraction>;

/** row += factor · other */
function addMultiple(row: Row, factor: Fraction, other: Row): void {
  for (const [to, weight] of other) row.set(to, factor.mul(weight).add(row.get(to) ?? 0));
}

/**
 * Grassmann, Taksar and Heyman's state reduction: take out one state at a time, sending whatever entered it
 * on to where it would have gone, then put the states back in reverse. Rows stay sparse and no pivot is needed.
 */
function byStateReduction(next: readonly (readonly number[])[]): Fraction[] {
  const rows = new Map<number, Row>();
  for (const [from, targets] of next.entries()) {
    const row: Row = new Map();
    for (const to of targets) row.set(to, new Fraction(1, targets.length).add(row.get(to) ?? 0));
    rows.set(from, row);
  }

  const removed: { state: number; inflow: Row }[] = [];
  for (const [state, row] of [...rows].reverse()) {
    row.delete(state);
    // A state with no way out is the last of the closed class. It stays, as the unit that the rest are measured in.
    if (row.size === 0) continue;
    rows.delete(state);
    const leaving = [...row.values()].reduce((sum, weight) => sum.add(weight));
    const inflow: Row = new Map();
    for (const [from, other] of rows) {
      const share = other.get(state)?.div(leaving);
      if (!share) continue;
      other.delete(state);
      addMultiple(other, share, row);
      inflow.set(from, share);
    }
    removed.push({ state, inflow });
  }
  if (rows.size !== 1) throw new Error("This chain has no single stationary distribution.");

  const weights = next.map((_, state) => new Fraction(rows.has(state) ? 1 : 0));
  for (const { state, inflow } of removed.reverse()) {
    weights[state] = [...inflow].reduce(
      (sum, [from, share]) => sum.add(share.mul(weights[from] ?? 0)),
      new Fraction(0),
    );
  }
  const total = weights.reduce((sum, weight) => sum.add(weight));
  return weights.map((weight) => weight.div(total));
}

/**
 * The exact stationary distribution of a Markov chain in which state i goes to each of `next[i]` equally often.
 * Requires one closed class; the states outside it get probability 0.
 */
export function stationary(next: readonly (readonly number[])[]): Fraction[] {
  // States with the same successors can be solved for as one, and the work grows with the cube of their number.
  const kinds = new Map(next.map((targets) => [targets.join(), targets]));
  const [keys, successors] = [[...kinds.keys()], [...kinds.values()]];
  const kindOf = next.map((targets) => keys.indexOf(targets.join()));
  const shares = byStateReduction(successors.map((targets) => targets.map((to) => kindOf[to] ?? 0)));

  const weights = next.map(() => new Fraction(0));
  for (const [kind, targets] of successors.entries()) {
    const inflow = new Fraction(1, targets.length).mul(shares[kind] ?? 0);
    for (const to of targets) weights[to] = inflow.add(weights[to] ?? 0);
  }
  return weights;
}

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
    nonzero: where(({ digits }) => digits.some((digit) => digit !== 0)),
  };
}

/** A doubling takes up one bit of the scalar, and a tripling log₂ 3 bits. */
export const bitsPerColumn = (double: number, triple: number): number => double + triple * Math.log2(3);

/** The index of the state whose residues these scalars have. */
export function stateFinder({ modulus, states }: MarkovChain): (scalars: readonly bigint[]) => number | undefined {
  const indices = new Map(states.map(({ residues }, index) => [residues.join(), index]));
  return (scalars) => indices.get(scalars.map((scalar) => scalar % BigInt(modulus)).join());
}

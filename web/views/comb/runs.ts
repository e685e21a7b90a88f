import type { Coordinates, Counts, Point, Step } from "scalarscope";
import { type Comb, layoutComb } from "../../figures/comb/layout.ts";
import { magnitude, plural } from "../../model/format.ts";
import { type Run, singleRun } from "../../model/runs.ts";

/** A multiplication with the table already in hand. Plain data, since large ones come from a worker. */
export interface CombRun extends Run<bigint> {
  readonly method: string;
  /** What the digits are of, such as "k mod n", as `SvgRich` reads it. */
  readonly scalar: string;
  readonly comb: Comb;

  readonly loop: Counts;
  readonly precompute: Counts;
  readonly result: Coordinates;
}

/** A comb first reduces k, by what sends this point to the identity. */
function scalarName(P: Point, k: bigint, tauAdic: boolean): string {
  const name = k < 0n ? "|k|" : "k";
  if (tauAdic) return `$${name}$ mod $${P.inSubgroup() ? "δ" : "(τ^m − 1)"}$`;
  return magnitude(k) < P.curve.n ? `$${name}$` : `$${name}$ mod $${P.inSubgroup() ? "n" : "hn"}$`;
}

export function runComb(P: Point, k: bigint, method: string, w: number): CombRun {
  const run = singleRun({ P, k }, { method, w }, "loop");
  const { chain, counts } = run;
  return {
    method,
    scalar: scalarName(P, k, chain.bases[0] === "tau"),
    comb: layoutComb(chain, method, w),
    ...run,
    loop: counts.main,
    precompute: counts.precompute,
  };
}

/** The last step of the first `rounds` rounds of the loop, if they have any. */
export const stepAfterRounds = ({ steps, comb }: CombRun, rounds: number): Step | undefined =>
  steps.findLast(({ column }) => (column ?? 0) >= comb.span - rounds);

/** The loop's operations in words: its doublings or Frobenius maps, and its additions or subtractions. */
export const countsText = ({ comb, loop }: CombRun): [shifts: string, additions: string] => [
  comb.base === 2 ? plural(loop.double, "doubling") : plural(loop.frobenius, "Frobenius map"),
  plural(loop.add, comb.negative ? "subtraction" : "addition"),
];

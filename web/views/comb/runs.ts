import { type Coordinates, type Counts, type Point, type Step, type TracedPoint, trace } from "scalarscope";
import { countsSince } from "../../run/cost.ts";
import { type Comb, layoutComb } from "./layout.ts";

/** A multiplication with the table already in hand. Plain data, since large ones come from a worker. */
export interface CombRun {
  readonly method: string;
  readonly comb: Comb;
  readonly table: readonly TracedPoint[];
  /** The loop alone, with counts that start from nothing. */
  readonly steps: readonly Step[];
  /** How many steps of the whole trace built the table. */
  readonly skipped: number;
  readonly loop: Counts;
  readonly precompute: Counts;
  readonly result: Coordinates;
}

export function runComb(P: Point, k: bigint, method: string, w: number): CombRun {
  const { chain, table, steps, counts, result } = trace(P, k, { method, w });
  const loop = steps.filter(({ phase }) => phase === "main");
  const before = countsSince(counts.main, loop.at(-1)?.counts ?? counts.main);
  return {
    method,
    comb: layoutComb(chain, method, w),
    table,
    steps: loop.map((step) => ({ ...step, counts: countsSince(before, step.counts) })),
    skipped: steps.length - loop.length,
    loop: counts.main,
    precompute: counts.precompute,
    result: result.coordinates,
  };
}

/** The last step of the first `rounds` rounds of the loop, if they have any. */
export const stepAfterRounds = ({ steps, comb }: CombRun, rounds: number): Step | undefined =>
  steps.findLast(({ column }) => (column ?? 0) >= comb.span - rounds);

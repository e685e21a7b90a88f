import { scalarOf } from "../arguments.ts";
import { tally as run, type Tally } from "../core/trace.ts";
import { USES } from "../methods.ts";
import { type Point, planFor, termFor } from "../point.ts";
import type { MethodOptions, Scalar } from "../types.ts";

export { STEP_KINDS } from "../core/layout.ts";
export type { Tally };

/** The run of `trace(P, k, options)` with its counts alone, in about the time of the multiplication itself. */
export function tally(P: Point, k: Scalar, options?: MethodOptions): Tally {
  const plan = planFor(P, USES.single, options);
  return run(plan, scalarOf(k, plan.row), undefined);
}

/** The same for `tracePair`. */
export function tallyPair(P: Point, k: Scalar, Q: Point, l: Scalar, options?: MethodOptions): Tally {
  const plan = planFor(P, USES.pair, options);
  return run(plan, scalarOf(k, plan.row), termFor(P, plan, Q, l));
}

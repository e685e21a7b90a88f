import { multiplyWithKept } from "../binding/multiply.ts";
import { Point, planFor, termFor } from "../curves/point.ts";
import { scalarOf } from "../input/arguments.ts";
import { CALL_KINDS } from "../methods/methods.ts";
import type { MethodOptions, Scalar } from "../types.ts";

/**
 * kP + lQ under the rule of Adikari, Dimitrov and Imbert's timings: P is known in advance, so what depends on P alone
 * is computed once. That is its table for `interleave`, and 2P and 3P for `hbtjf`; other methods have nothing to keep.
 */
export function knownPointMultiplier(P: Point, options: MethodOptions): (k: Scalar, Q: Point, l: Scalar) => Point {
  const plan = planFor(P, CALL_KINDS.pair, options);
  if (!plan.method.canKeepFirst) return (k, Q, l) => P.mulAddUnsafe(k, Q, l, options);
  return (k, Q, l) => new Point(P.curve, multiplyWithKept(plan, scalarOf(k, plan.method), termFor(P, plan, Q, l)));
}

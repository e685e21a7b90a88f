import type { Plan } from "./binding/multiply.ts";
import { type GivenChain, trace as run } from "./binding/trace.ts";
import { Point, planFor, pointOf, termFor } from "./curves/point.ts";
import { scalarOf } from "./input/arguments.ts";
import { CALL_KINDS } from "./methods/methods.ts";
import { pairChain, singleChain } from "./recode.ts";
import type { MethodOptions, PairChain, Scalar, TraceData } from "./types.ts";

export interface Trace extends TraceData {
  readonly result: Point;
}

export interface PairTrace extends TraceData<PairChain, [bigint, bigint]> {
  readonly result: Point;
}

export function traceSingle(P: Point, plan: Plan, k: bigint | GivenChain): Trace {
  const raw = run(plan, k, undefined, ([multiple]) => multiple);
  return { ...raw, result: new Point(P.curve, raw.result), chain: singleChain(raw.chain) };
}

/** Computes kP as `multiplyUnsafe` does, by the same code, and tells every step. Not for secrets. */
export function trace(P: Point, k: Scalar, options?: MethodOptions): Trace {
  const plan = planFor(pointOf(P), CALL_KINDS.single, options);
  return traceSingle(P, plan, scalarOf(k, plan.method));
}

/** Computes kP + lQ as `mulAddUnsafe` does, by the same code, and tells every step. */
export function tracePair(P: Point, k: Scalar, Q: Point, l: Scalar, options?: MethodOptions): PairTrace {
  const plan = planFor(pointOf(P), CALL_KINDS.pair, options);
  const raw = run(plan, scalarOf(k, plan.method), termFor(P, plan, Q, l), (pair) => pair);
  return { ...raw, result: new Point(P.curve, raw.result), chain: pairChain(raw.chain) };
}

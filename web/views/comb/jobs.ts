import type { Curve } from "scalarscope";
import { tally } from "scalarscope-inspect";
import { modelPrices, weigh } from "../../model/cost.ts";
import { readCurve } from "../../model/curves.ts";
import { pointOn } from "../../model/input/point.ts";
import type { Progress } from "../../model/job.ts";
import { findMethod } from "../../model/methods.ts";
import { type CombRun, runComb } from "./runs.ts";
import { isKoblitz, METHODS } from "./state.ts";

export interface RunOrder {
  readonly curve: string;
  readonly P: string;
  readonly k: bigint;
  readonly methods: readonly string[];
  readonly w: number;
}

export function* runCombs({ curve, P, k, methods, w }: RunOrder): Generator<Progress, CombRun[]> {
  const point = pointOn(readCurve(curve))(P);
  const runs: CombRun[] = [];
  for (const method of methods) {
    runs.push(runComb(point, k, method, w));
    yield { done: runs.length, total: methods.length };
  }
  return runs;
}

export interface Tradeoff {
  readonly method: string;
  readonly w: number;
  readonly points: number;
  readonly bytes: number;
  /** Of the loop, in field multiplications. */
  readonly cost: number;
}

export const SAMPLES = 8;
/** Tracing rebuilds the table. A comb with more points than this has hardly a zero column, so one scalar tells all. */
export const MOST_POINTS_SAMPLED = 128;

/** Abscissae of multiples of G: full-sized, patternless, and the same at every visit. */
const sampleScalars = ({ G, n }: Curve): bigint[] =>
  Array.from({ length: SAMPLES }, (_, index) => (G.multiplyUnsafe(index + 1).x ?? 0n) % n);

/** The combs that a curve has, and the best windowed method to hold them against. */
export const rivalsOn = (curve: Curve): string[] =>
  [...METHODS, isKoblitz(curve) ? "wtnaf" : "wnaf"].filter((name) => findMethod(curve, name));

/** Memory and cost for every method and window, the narrow windows first. */
export function* tradeoffs(text: string): Generator<Progress<Tradeoff[]>, Tradeoff[]> {
  const curve = readCurve(text);
  const prices = modelPrices(curve.field);
  const scalars = sampleScalars(curve);
  const plan = rivalsOn(curve)
    .flatMap((method) => findMethod(curve, method)?.windows.map((w) => ({ method, w })) ?? [])
    .sort((a, b) => a.w - b.w);
  const found: Tradeoff[] = [];
  for (const options of plan) {
    const { pointCount, byteLength } = curve.G.precompute(options);
    const used = pointCount > MOST_POINTS_SAMPLED ? scalars.slice(0, 1) : scalars;
    const sum = used.reduce((total, k) => total + weigh(tally(curve.G, k, options).counts.main, prices), 0);
    found.push({ ...options, points: pointCount, bytes: byteLength, cost: sum / used.length });
    yield { done: found.length, total: plan.length, partial: found };
  }
  return found;
}

// Runs of the core on a time axis. Time is the model's: each field operation lasts as long as its price.
import type { Counts, Point } from "scalarscope";
import {
  countsSince,
  FIELD_OPERATIONS,
  type FieldOperation,
  modelPrices,
  NOTHING,
  type Prices,
  weigh,
} from "../../model/cost.ts";
import { findMethod } from "../../model/methods.ts";
import { type Run, singleRun } from "../../model/runs.ts";
import { type Reading, readOff, type Seen, seenAs } from "./observer.ts";

/** The quiet between two operations, and the length of one that takes no arithmetic, in multiplications. */
const PAUSE = 2.5;
const IDLE = 5;

/** One group operation, as the observer sees it. */
export interface Burst {
  readonly seen: Seen;
  /** Its own field operations. */
  readonly counts: Counts;
  readonly start: number;
  readonly end: number;
}

export interface Lane extends Run<bigint>, Reading {
  readonly method: string;
  readonly w: number | undefined;
  readonly bursts: readonly Burst[];
}

export function layoutLane(P: Point, k: bigint, method: string, chosenWindow?: number): Lane {
  const { curve } = P;
  const w = chosenWindow ?? findMethod(curve, method)?.defaultWindow;
  const loop = singleRun({ P, k }, { method, w }, "loop");
  const prices = modelPrices(curve.field);
  let clock = 0;
  const bursts = loop.steps.map((step, index): Burst => {
    // The observer sees the work that was done, which in a special case is not what the step is priced at.
    const counts = { ...countsSince(loop.steps[index - 1]?.counts ?? NOTHING, step.counts), ...step.special?.actual };
    const start = clock + PAUSE / 2;
    const end = start + (weigh(counts, prices) || IDLE);
    clock = end + PAUSE / 2;
    return { seen: seenAs(step.kind), counts, start, end };
  });
  const seen = bursts.map((burst) => burst.seen);
  return { method, w, ...loop, ...readOff({ method, w }, seen), bursts };
}

const lengthOf = ({ bursts }: Lane): number => (bursts.at(-1)?.end ?? 0) + PAUSE / 2;

/** The constant-time method is as long for a short key as for any. The figure then opens zoomed in on the others. */
export function openingOf(lanes: readonly Lane[]): number {
  const others = lanes.filter(({ method, bursts }) => method !== "constant-time" && bursts.length > 0);
  const ratio = Math.max(...lanes.map(lengthOf)) / Math.max(...others.map(lengthOf));
  return ratio > 3 ? ratio / 1.2 : 1;
}

/** The axis that lanes share: as long as the slowest of them, and measured in that lane's operations. */
export function axisOf(lanes: readonly Lane[]): { columns: number; timePerColumn: number } {
  const slowest = lanes.reduce((most, lane) => (lengthOf(lane) > lengthOf(most) ? lane : most));
  const columns = Math.max(1, slowest.bursts.length);
  return { columns, timePerColumn: lengthOf(slowest) / columns };
}

/** How hard each field operation drives the trace. They are made up; only the counts are the core's. */
const HEIGHTS: Readonly<Record<FieldOperation, number>> = { M: 1, m: 0.8, S: 0.55, I: 0.9 };

/** A burst as (time, height) corners, with a peak for each of its field operations. */
export function waveOf({ counts, start, end }: Burst, prices: Prices): [number, number][] {
  const stretch = (end - start) / (weigh(counts, prices) || 1);
  const corners: [number, number][] = [[start, 0]];
  let time = start;
  for (const operation of FIELD_OPERATIONS) {
    const length = prices[operation] * stretch;
    for (let left = counts[operation]; left > 0; left--, time += length) {
      corners.push([time + length / 2, HEIGHTS[operation]], [time + length, 0.2]);
    }
  }
  // An operation with no arithmetic still moves a point about.
  if (corners.length === 1) corners.push([(start + end) / 2, 0.15]);
  return [...corners, [end, 0]];
}

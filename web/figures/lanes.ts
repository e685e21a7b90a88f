// A run as a lane: its steps end to end on an axis of cost, measured in field multiplications.
import { rollups } from "d3-array";
import { curve } from "scalarscope";
import { methodTraits, STEP_KINDS, type Tally, tally } from "scalarscope-inspect";
import { modelPrices, type Prices, weigh } from "../model/cost.ts";
import type { Operation } from "../model/operations.ts";
import type { RunOptions } from "../model/runs.ts";
import type { Box } from "../ui/drawing/geometry.ts";

/** The prices of the field operations, and the number of scalars that share one table. */
export interface Pricing {
  readonly prices: Prices;
  readonly reuse: number;
}

export type RunCounts = Pick<Tally["counts"], "precompute" | "total">;

/** One multiplication's cost, with its share of the table. */
export function amortisedCost({ precompute, total }: RunCounts, { prices, reuse }: Pricing): number {
  const table = weigh(precompute, prices);
  return table / reuse + (weigh(total, prices) - table);
}

/** The part of the cost axis that one step takes. */
export interface Interval {
  readonly operation: Operation;
  readonly from: number;
  readonly to: number;
}

export interface LaneLayout {
  /** Where on the cost axis the table is built, the loop is over, and the point is in affine coordinates. */
  readonly tableEnd: number;
  readonly loopEnd: number;
  readonly cost: number;
  /** The steps of the loop. */
  readonly intervals: readonly Interval[];
  /** The cost after 0, 1, 2, … steps, and after the conversion that follows the last. */
  readonly costAfter: readonly number[];
}

export function layoutLane({ kinds, tableSteps, spent, counts }: Tally, pricing: Pricing): LaneLayout {
  const { prices, reuse } = pricing;
  const table = weigh(counts.precompute, prices);
  const tableEnd = table / reuse;
  const cost = amortisedCost(counts, pricing);
  const intervals: Interval[] = [];
  const costAfter = [0];
  for (const [index, kind] of kinds.entries()) {
    const at = 4 * index;
    const step = { M: spent[at] ?? 0, m: spent[at + 1] ?? 0, S: spent[at + 2] ?? 0, I: spent[at + 3] ?? 0 };
    const soFar = weigh(step, prices);
    const to = index < tableSteps ? Math.min(soFar, table) / reuse : tableEnd + soFar - table;
    const from = intervals.at(-1)?.to ?? tableEnd;
    if (index >= tableSteps) intervals.push({ operation: STEP_KINDS[kind] ?? "load", from, to });
    costAfter.push(to);
  }
  return { tableEnd, loopEnd: intervals.at(-1)?.to ?? tableEnd, cost, intervals, costAfter: [...costAfter, cost] };
}

/** The lane of kG at the default prices, from end to end. A comb's table is kept, and so is not paid for. */
export function exampleLane(curveName: string, k: bigint, options: RunOptions) {
  const { G, field } = curve(curveName);
  const reuse = methodTraits(options.method).kind === "fixed" ? Number.POSITIVE_INFINITY : 1;
  const lane = layoutLane(tally(G, k, options), { prices: modelPrices(field), reuse });
  // The table and the conversion have no colour of their own, so they use the load's.
  const intervals: Interval[] = [
    { operation: "load", from: 0, to: lane.tableEnd },
    ...lane.intervals,
    { operation: "load", from: lane.loopEnd, to: lane.cost },
  ];
  return { intervals, cost: lane.cost };
}

export interface StepBox extends Box {
  readonly operation: Operation;
}

function outline({ left, top, width, height }: Box): string {
  return `M${left.toFixed(2)},${top.toFixed(2)}h${width.toFixed(2)}v${height.toFixed(2)}H${left.toFixed(2)}Z`;
}

/** Boxes as one path for each kind of operation, which is far cheaper than an element for each. */
export const boxPaths = (boxes: readonly StepBox[]): [Operation, string][] =>
  rollups(
    boxes,
    (own) => own.map(outline).join(""),
    ({ operation }) => operation,
  );

/** The `boxPaths` of a lane that does not zoom, at `scale` pixels to a multiplication. */
export const intervalPaths = (intervals: readonly Interval[], scale: number, top: number, height: number) =>
  boxPaths(
    intervals.map(({ operation, from, to }) => {
      // Additions stand taller, so that colour is not the only cue.
      const inset = operation === "add" || operation === "subtract" ? 0 : 0.22 * height;
      const room = scale * (to - from);
      const width = operation === "load" ? room : Math.max(0.75 * room, room - 1);
      return { operation, left: scale * from, top: top + inset, width, height: height - 2 * inset };
    }),
  );

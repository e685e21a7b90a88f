import { max, min } from "d3-array";
import type { Method } from "scalarscope";
import type { Tally } from "scalarscope-inspect";
import { boxPaths, type LaneLayout, layoutLane, type Pricing } from "../../figures/lanes.ts";
import { type Prices, weigh } from "../../model/cost.ts";
import type { Operation } from "../../model/operations.ts";
import type { Viewport } from "../../ui/drawing/viewport.ts";

export interface MethodTally {
  readonly method: Method;
  readonly label: string;
  readonly run: Tally;
}

export interface Lane extends MethodTally, LaneLayout {
  /** From 0, cheapest first. */
  readonly place: number;
  readonly wins: boolean;
}

/** Costs this close are a tie: sums of prices that are equal on paper may differ in their last bits. */
const TIE = 1e-6;

/** Prices and ranks the methods. The lanes stay in the given order, so that a drawing can slide each to its new place. */
export function layoutRace(tallies: readonly MethodTally[], pricing: Pricing) {
  const priced = tallies.map((tally) => ({ ...tally, ...layoutLane(tally.run, pricing) }));
  const ranked = priced.toSorted((a, b) => a.cost - b.cost);
  const least = min(priced, ({ cost }) => cost) ?? 0;
  const lanes = priced.map((lane): Lane => ({ ...lane, place: ranked.indexOf(lane), wins: lane.cost - least < TIE }));
  // A comb's table, used once, can cost many multiplications. It runs off the axis rather than squash the rest.
  const usual = max(priced, ({ method, cost }) => (method.kind === "fixed" ? 0 : cost)) ?? 0;
  const span = max(priced, ({ cost }) => (cost <= 1.25 * usual ? cost : 0)) || 1;
  return { lanes, span };
}

/** The unit of the figure's world, in multiplications: about one group operation. */
export const UNIT = 8;

export const xOf = (view: Viewport, cost: number): number => view.originX + (cost / UNIT) * view.scaleX;

/** How far a step reaches above and below its lane's line. Colour is not the only cue: additions rise, subtractions hang. */
const REACH: Partial<Record<Operation, readonly [number, number]>> = {
  triple: [0.36, 0.36],
  add: [0.55, 0.22],
  subtract: [0.22, 0.55],
};
const PLAIN_REACH = [0.22, 0.22] as const;

/** The steps of a lane that are in view, as one path for each kind. */
export function lanePaths({ intervals }: Lane, view: Viewport, thickness: number): [Operation, string][] {
  const boxes: { operation: Operation; left: number; right: number }[] = [];
  for (const { operation, from, to } of intervals) {
    const left = Math.max(view.frame.left, xOf(view, from));
    const right = Math.min(view.frame.right, xOf(view, to));
    if (right <= left) continue;
    // Steps are parted once there is room to tell them apart. Those of a kind that touch are one box.
    const end = right - (right - left > 4 ? 1 : 0);
    const last = boxes.at(-1);
    if (last?.operation === operation && last.right === left) last.right = end;
    else boxes.push({ operation, left, right: end });
  }
  return boxPaths(
    boxes.map(({ operation, left, right }) => {
      const [above, below] = REACH[operation] ?? PLAIN_REACH;
      return { operation, left, width: right - left, top: -above * thickness, height: (above + below) * thickness };
    }),
  );
}

export interface Winner {
  readonly label: string;
  /** The first number of uses at which this method is the cheapest. */
  readonly from: number;
}

/** Who wins as the table is used 1, 2, 3, … times. */
export function winnersByReuse(tallies: readonly MethodTally[], prices: Prices, mostReuse: number): Winner[] {
  const lines = tallies.map(({ label, run: { counts } }) => {
    const table = weigh(counts.precompute, prices);
    return { label, table, rest: weigh(counts.total, prices) - table };
  });
  const found: Winner[] = [];
  for (let reuse = 1; reuse <= mostReuse && lines.length > 0; reuse++) {
    const at = ({ table, rest }: (typeof lines)[number]) => table / reuse + rest;
    const { label } = lines.reduce((best, line) => (at(line) < at(best) - TIE ? line : best));
    if (label !== found.at(-1)?.label) found.push({ label, from: reuse });
  }
  return found;
}

import { max, min } from "d3-array";
import type { Method } from "scalarscope";
import type { Tally } from "scalarscope-inspect";
import { type LaneLayout, layoutLane, type Pricing } from "../../figures/lanes.ts";
import { type Prices, weigh } from "../../model/cost.ts";

export interface Runner {
  readonly method: Method;
  readonly label: string;
  readonly run: Tally;
}

export interface Lane extends Runner, LaneLayout {
  /** From 0, cheapest first. */
  readonly place: number;
  readonly wins: boolean;
}

/** Sums of prices that are equal on paper may differ in their last bits. */
const DEAD_HEAT = 1e-6;

/** The lanes stay in the runners' order, so that a drawing can slide each to its new place. */
export function layoutRace(runners: readonly Runner[], pricing: Pricing) {
  const priced = runners.map((runner) => ({ ...runner, ...layoutLane(runner.run, pricing) }));
  const ranked = priced.toSorted((a, b) => a.cost - b.cost);
  const least = min(priced, ({ cost }) => cost) ?? 0;
  const lanes = priced.map(
    (lane): Lane => ({ ...lane, place: ranked.indexOf(lane), wins: lane.cost - least < DEAD_HEAT }),
  );
  // A comb's table, used once, can cost many multiplications. It runs off the axis rather than squash the rest.
  const usual = max(priced, ({ method, cost }) => (method.kind === "fixed" ? 0 : cost)) ?? 0;
  const span = max(priced, ({ cost }) => (cost <= 1.25 * usual ? cost : 0)) || 1;
  return { lanes, span };
}

export interface Reign {
  readonly label: string;
  /** The first number of uses at which this method is the cheapest. */
  readonly from: number;
}

/** Who wins as the table is used 1, 2, 3, … times. */
export function reigns(runners: readonly Runner[], prices: Prices, mostReuse: number): Reign[] {
  const lines = runners.map(({ label, run: { counts } }) => {
    const table = weigh(counts.precompute, prices);
    return { label, table, rest: weigh(counts.total, prices) - table };
  });
  const found: Reign[] = [];
  for (let reuse = 1; reuse <= mostReuse && lines.length > 0; reuse++) {
    const at = ({ table, rest }: (typeof lines)[number]) => table / reuse + rest;
    const { label } = lines.reduce((best, line) => (at(line) < at(best) - DEAD_HEAT ? line : best));
    if (label !== found.at(-1)?.label) found.push({ label, from: reuse });
  }
  return found;
}

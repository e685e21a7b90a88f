import { max, min } from "d3-array";
import type { Method } from "scalarscope";
import { STEP_KINDS, type Tally } from "scalarscope-inspect";
import { type Prices, weigh } from "../../model/cost.ts";
import type { Operation } from "../../model/operations.ts";

/** What things cost: field operations in multiplications, and the number of scalars that share one table. */
export interface Tariff {
  readonly prices: Prices;
  readonly reuse: number;
}

export type Bill = Pick<Tally["counts"], "precompute" | "total">;

/** One multiplication's cost, with its share of the table. */
export function costOf({ precompute, total }: Bill, { prices, reuse }: Tariff): number {
  const table = weigh(precompute, prices);
  return table / reuse + (weigh(total, prices) - table);
}

export interface Runner {
  readonly method: Method;
  readonly label: string;
  readonly run: Tally;
}

export interface Stride {
  readonly operation: Operation;
  readonly from: number;
  readonly to: number;
}

export interface Lane extends Runner {
  /** From 0, cheapest first. */
  readonly place: number;
  readonly wins: boolean;
  /** Where on the cost axis the table is built, the loop is over, and the point is in affine coordinates. */
  readonly tableEnd: number;
  readonly loopEnd: number;
  readonly cost: number;
  /** The steps of the loop. */
  readonly strides: readonly Stride[];
  /** The cost after 0, 1, 2, … steps, and after the conversion that follows the last. */
  readonly clock: readonly number[];
}

/** Sums of prices that are equal on paper may differ in their last bits. */
const DEAD_HEAT = 1e-6;

export function layoutLane({ kinds, tableSteps, spent, counts }: Tally, tariff: Tariff) {
  const table = weigh(counts.precompute, tariff.prices);
  const tableEnd = table / tariff.reuse;
  const cost = costOf(counts, tariff);
  const strides: Stride[] = [];
  const clock = [0];
  for (const [index, kind] of kinds.entries()) {
    const at = 4 * index;
    const soFar = weigh(
      { M: spent[at] ?? 0, m: spent[at + 1] ?? 0, S: spent[at + 2] ?? 0, I: spent[at + 3] ?? 0 },
      tariff.prices,
    );
    const to = index < tableSteps ? Math.min(soFar, table) / tariff.reuse : tableEnd + soFar - table;
    const from = strides.at(-1)?.to ?? tableEnd;
    if (index >= tableSteps) strides.push({ operation: STEP_KINDS[kind] ?? "load", from, to });
    clock.push(to);
  }
  return { tableEnd, loopEnd: strides.at(-1)?.to ?? tableEnd, cost, strides, clock: [...clock, cost] };
}

/** The lanes stay in the runners' order, so that a drawing can slide each to its new place. */
export function layoutRace(runners: readonly Runner[], tariff: Tariff) {
  const priced = runners.map((runner) => ({ ...runner, ...layoutLane(runner.run, tariff) }));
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

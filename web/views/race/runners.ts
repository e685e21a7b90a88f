import type { Costs, Curve } from "scalarscope";
import { methodTraits, operationCounts } from "scalarscope-inspect";
import { type Prices, weigh } from "../../model/cost.ts";
import { methodLabel } from "../../model/methods.ts";
import { type RunOptions, tallyOf } from "../../model/runs.ts";
import type { Runner } from "./layout.ts";
import type { Entry, State } from "./state.ts";

/** The optimal chain is only optimal for given prices, so it is searched again when they move. */
function chainCosts(curve: Curve, prices: Prices): Costs {
  const counts = operationCounts(curve);
  const hundredths = (operation: keyof Costs) => Math.round(100 * weigh(counts[operation], prices));
  return { double: hundredths("double"), triple: hundredths("triple"), add: hundredths("add") };
}

export const optionsOf = ({ curve, pricing }: State, { method: { name }, w }: Entry): RunOptions =>
  methodTraits(name).takesCosts ? { method: name, costs: chainCosts(curve, pricing.prices) } : { method: name, w };

export const runnerOf = (state: State, entry: Entry): Runner => ({
  method: entry.method,
  label: methodLabel(entry.method.name, entry.w),
  run: tallyOf(state, optionsOf(state, entry)),
});

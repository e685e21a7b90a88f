import type { Costs, Curve } from "scalarscope";
import { operationCounts } from "scalarscope-lab";
import { methodLabel } from "../../inputs/methods.ts";
import { type Prices, weigh } from "../../run/cost.ts";
import { type Run, runOf } from "../staircase/runs.ts";
import type { Task } from "../staircase/state.ts";
import type { Runner } from "./layout.ts";
import type { Entry } from "./state.ts";

export interface FullRunner extends Runner {
  readonly run: Run;
}

/** The optimal chain is only optimal for given prices, so it is searched again when they move. */
export function chainCosts(curve: Curve, prices: Prices): Costs {
  const counts = operationCounts(curve);
  const hundredths = (operation: keyof Costs) => Math.round(100 * weigh(counts[operation], prices));
  return { double: hundredths("double"), triple: hundredths("triple"), add: hundredths("add") };
}

export function runnerOf(task: Task, { method, w }: Entry, costs: Costs): FullRunner {
  const options = method.name === "db-optimal" ? { method: method.name, costs } : { method: method.name, w };
  return { method, label: methodLabel(method.name, w), run: runOf(task, options) };
}

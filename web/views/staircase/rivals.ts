import type { Costs } from "scalarscope";
import { operationCosts } from "scalarscope-inspect";
import { layoutWalk } from "../../figures/staircase/layout.ts";
import type { Overlay } from "../../figures/staircase/Overlays.tsx";
import { modelPrices, weigh } from "../../model/cost.ts";
import { findMethod, methodLabel } from "../../model/methods.ts";
import { chainFor, costOf, optionsFor, scalarsOf, type Task, tallyOf } from "../../model/runs.ts";
import { JOINT_METHODS, SINGLE_METHODS } from "./state.ts";

/** A method's walk for the present task, with its price in multiplications. */
export interface Rival extends Overlay {
  readonly name: string;
  readonly operations: Costs;
  /** Points in its table, P itself included. */
  readonly points: number;
  readonly cost: Costs & { readonly table: number; readonly total: number };
}

/** In multiplications, given costs in tenths of one. */
export function priceOf(operations: Costs, costs: Costs): Costs & { total: number } {
  const [double, triple, add] = [
    operations.double * costs.double,
    operations.triple * costs.triple,
    operations.add * costs.add,
  ];
  return { double: double / 10, triple: triple / 10, add: add / 10, total: (double + triple + add) / 10 };
}

const COLOURS = [6, 2, 5, 3, 4, 1].map((index) => `var(--series-${index})`);

/** Every method of the task's kind. Each has its default window, except the chosen one. */
export function rivalsOf(task: Task, chosen: { name: string; w: number | undefined }): Rival[] {
  const { curve, second } = task;
  const costs = operationCosts(curve);
  const prices = modelPrices(curve.field);
  return (second ? JOINT_METHODS : SINGLE_METHODS).map((name, index) => {
    const w = name === chosen.name ? chosen.w : findMethod(curve, name)?.defaultWindow;
    const options = optionsFor(curve, name, w);
    const { stored, counts } = tallyOf(task, options);
    const { double, triple, add } = counts.main;
    return {
      name,
      label: methodLabel(name, w),
      colour: COLOURS[index] ?? "var(--ink)",
      walk: layoutWalk(chainFor(scalarsOf(task), options)),
      operations: { double, triple, add },
      points: stored,
      cost: {
        ...priceOf(counts.main, costs),
        table: weigh(counts.precompute, prices),
        total: weigh(costOf(counts, "table and loop"), prices),
      },
    };
  });
}

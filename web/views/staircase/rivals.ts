import type { Chain, Costs, PairChain } from "scalarscope";
import { operationCosts } from "scalarscope-lab";
import { findMethod, methodLabel } from "../../inputs/methods.ts";
import { digitRows } from "../../run/chain.ts";
import { modelPrices, weigh } from "../../run/cost.ts";
import { layoutWalk } from "./layout.ts";
import type { Overlay } from "./Overlays.tsx";
import { chainFor, optionsFor, scalarsOf, tallyOf } from "./runs.ts";
import { JOINT_METHODS, SINGLE_METHODS, type Task } from "./state.ts";

/** A method's walk for the present task, with its price in multiplications. */
export interface Rival extends Overlay {
  readonly name: string;
  readonly operations: Costs;
  /** Points in its table, P itself included. */
  readonly points: number;
  readonly cost: Costs & { readonly table: number; readonly total: number };
}

/**
 * The group operations that evaluating a chain takes. The first point is loaded, not added. Joint forms add one
 * point for a column, and interleaving one for each nonzero digit.
 */
export function operationsIn(chain: Chain | PairChain, interleaved = false): Costs {
  const rows = digitRows(chain);
  const nonzero = chain.bases.map((_, column) => rows.filter((row) => row[column] !== 0).length);
  const points = nonzero.reduce((sum, count) => sum + (interleaved ? count : Math.min(count, 1)), 0);
  const moves = chain.bases.slice(0, -1);
  const triple = moves.filter((base) => base === 3).length;
  return { double: moves.length - triple, triple, add: Math.max(0, points - 1) };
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
  // A table does not depend on the scalars, so the shortest run shows what it costs.
  const trivial = { ...task, k: 1n, second: second && { ...second, l: 1n } };

  return (second ? JOINT_METHODS : SINGLE_METHODS).map((name, index) => {
    const w = name === chosen.name ? chosen.w : findMethod(curve, name)?.defaultWindow;
    const options = optionsFor(curve, name, w);
    const chain = chainFor(scalarsOf(task), options);
    const operations = operationsIn(chain, name === "interleave");
    const loop = priceOf(operations, costs);
    const { stored, counts } = tallyOf(trivial, options);
    const tableCost = weigh(counts.precompute, modelPrices(curve.field));
    return {
      name,
      label: methodLabel(name, w),
      colour: COLOURS[index] ?? "var(--ink)",
      walk: layoutWalk(chain),
      operations,
      points: stored,
      cost: { ...loop, table: tableCost, total: loop.total + tableCost },
    };
  });
}

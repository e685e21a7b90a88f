import { type Prices, weigh } from "../../model/cost.ts";
import { plural } from "../../model/format.ts";
import { roomForTools } from "../../ui/drawing/ColumnZoom.tsx";
import type { Viewport } from "../../ui/drawing/viewport.ts";
import type { Band } from "./geometry.ts";
import type { CombRun } from "./runs.ts";

export interface Lane {
  readonly run: CombRun;
  /** The middle of the line with its name and cost. */
  readonly title: number;
  /** One for each table, the lower half first. */
  readonly matrices: readonly Band[];
  readonly operations: Band;
}

/** Combs one under another, with rows of one height throughout. */
export function layoutLanes(runs: readonly CombRun[], view: Viewport): Lane[] {
  const { height, rem } = view;
  const [heading, line, gap] = [1.9 * rem, Math.min(0.9 * rem, height / 28), 0.2 * rem];
  const tables = runs.reduce((sum, { comb }) => sum + comb.tables, 0);
  const foot = roomForTools(Math.max(...runs.map(({ comb }) => comb.span)), view) + 0.5 * rem;
  const spare = height - foot - runs.length * (heading + line + gap) - tables * (line + gap);
  const matrix = Math.max(rem, Math.min(spare / tables, (runs[0]?.comb.w ?? 0) * 1.6 * rem));
  const slack = Math.max(0, spare - tables * matrix) / (runs.length + 1);
  let y = 0;
  return runs.map((run) => {
    const count = run.comb.tables;
    const top = y + slack + heading + gap;
    const matrices = Array.from({ length: count }, (_, table) => ({
      top: top + (count - 1 - table) * (matrix + gap),
      height: matrix,
    }));
    const operations = { top: top + count * (matrix + gap), height: (count + 1) * line };
    y = operations.top + operations.height;
    return { run, title: top - 0.8 * rem, matrices, operations };
  });
}

/** What the doublings or Frobenius maps of the first `rounds` rounds cost. */
export function shiftShare({ steps, comb }: CombRun, prices: Prices, rounds: number): number {
  return steps.reduce((sum, { entry, column, counts }, index) => {
    if (entry !== null || (column ?? 0) < comb.span - rounds) return sum;
    return sum + weigh(counts, prices) - weigh(steps[index - 1]?.counts ?? counts, prices);
  }, 0);
}

/** What a second table does to this scalar's doublings. It halves them only for one that fills the matrix. */
export function secondTableText(runs: readonly CombRun[]): string {
  const [one = 0, two = 0] = runs.map(({ loop }) => loop.double);
  if (one === two)
    return one === 0 ? "No comb has to double here" : `${plural(one, "doubling")}, with a second table or without`;
  return `A second table ${two < one ? "cuts" : "raises"} ${plural(one, "doubling")} to ${two}`;
}

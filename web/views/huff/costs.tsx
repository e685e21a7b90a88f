// The costs that the view quotes beside its run: of one map, and of one bit in each ladder.
import { sum } from "d3-array";
import type { Counts, Curve } from "scalarscope";
import { type Formula, fieldCounts } from "scalarscope-inspect";
import { costText, type Prices } from "../../model/cost.ts";
import { tallyOf } from "../../model/runs.ts";

/** As text; empty where there is no formula. */
export const formulaCost = (formula: Formula | undefined): string => (formula ? costText(fieldCounts(formula)) : "");

/** What a ladder spends on each bit, and once on the way in and out: the counts of a run on a scalar of one bit. */
export function ladderCosts(curve: Curve, method: string): { bit: Counts; once: Counts } {
  const { counts } = tallyOf({ curve, P: curve.G, k: 1n }, { method });
  return { bit: counts.main, once: counts.convert };
}

interface Props {
  readonly counts: Counts;
  readonly prices: Prices;
  /** The length of a multiplication, and the height of all, in pixels. */
  readonly unit: number;
  readonly height: number;
}

/** Field operations as tiles laid end to end, each as long as its price. */
export function CostTiles({ counts, prices, unit, height }: Props) {
  const operations = (["M", "m", "S"] as const).flatMap((operation) =>
    Array<typeof operation>(counts[operation]).fill(operation),
  );
  return operations.map((operation, index) => {
    const start = unit * sum(operations.slice(0, index), (earlier) => prices[earlier]);
    const length = unit * prices[operation];
    return (
      <g key={start} className="tile middle strong" data-cost={operation} transform={`translate(${start} 0)`}>
        <rect width={Math.max(1, length - 1.5)} height={height} rx={2} />
        {length > 0.5 * height && (
          <text x={(length - 1.5) / 2} y={height / 2} dy="0.35em">
            {operation}
          </text>
        )}
      </g>
    );
  });
}

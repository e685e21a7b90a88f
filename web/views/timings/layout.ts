import { least } from "d3-array";
import type { MethodKind } from "scalarscope";
import { FIELD_OPERATIONS, type Prices, weigh } from "../../run/cost.ts";
import type { CurveReport, Entrant, Report, Samples } from "./report.ts";
import { type Comparison, compare, type Estimate, estimate } from "./statistics.ts";

const TASKS: Readonly<Record<MethodKind, string>> = {
  single: "kP, for any point",
  fixed: "kP, from a table built beforehand",
  double: "kP + lQ",
};

export interface Row extends Entrant, Samples, Estimate {
  readonly curve: string;
  /** The field operations counted, at the prices measured. */
  readonly predicted: number | undefined;
  /** Against the fastest of its heat; none for that one itself. */
  readonly against: Comparison | undefined;
}

/** The entrants that do the same task on the same curve. Only they are compared with each other. */
export interface Heat {
  readonly curve: string;
  readonly task: string;
  readonly rows: readonly Row[];
  readonly fastest: Row | undefined;
}

/** Milliseconds for each field operation. */
export function measuredPrices({ field }: CurveReport): Prices {
  const [M = 0, m = 0, S = 0, I = 0] = FIELD_OPERATIONS.map((operation) => estimate(field[operation].times).median);
  return { M, m, S, I };
}

/** Rows hold still while they are measured, and are `ranked` once the run is over. */
export function layoutHeats({ curves }: Report, ranked: boolean): Heat[] {
  return curves.flatMap((report) => {
    const { curve } = report;
    const prices = measuredPrices(report);
    return Object.entries(TASKS).flatMap(([kind, task]) => {
      const estimated = report.entrants
        .filter((entrant) => entrant.kind === kind)
        .map((entrant) => ({ ...entrant, ...estimate(entrant.times) }));
      const best = least(estimated, ({ median }) => median);
      const rows = estimated.map((entrant) => ({
        ...entrant,
        curve,
        predicted: entrant.counts && best && weigh(entrant.counts, prices),
        against: best && entrant !== best ? compare(entrant.times, best.times) : undefined,
      }));
      if (ranked) rows.sort((a, b) => a.median - b.median);
      return rows.length === 0 ? [] : [{ curve, task, rows, fastest: rows.find(({ name }) => name === best?.name) }];
    });
  });
}

export const ratioText = (ratio: number): string => `${ratio.toPrecision(3)}×`;

/** A row that only its own scatter keeps from losing, behind one that does lose, is no tie for first. */
const isTied = ({ against, median }: Row, rows: readonly Row[]): boolean =>
  !!against?.tie && !rows.some((other) => other.against?.tie === false && other.median <= median);

/** A row's standing in its heat, in a word. A leader that another has tied with is not called the fastest. */
export function verdict(row: Row, { rows, fastest }: Heat): string {
  if (!fastest || rows.length === 1) return "";
  if (!row.against) return rows.some((other) => isTied(other, rows)) ? "tie" : "fastest";
  if (!row.against.tie) return ratioText(row.against.ratio);
  return isTied(row, rows) ? "tie" : "noisy";
}

/** The row just above, if the two are within the noise of each other. A ranked list would imply an order otherwise. */
export function tiedAbove(row: Row, { rows }: Heat): Row | undefined {
  const above = rows[rows.indexOf(row) - 1];
  return above && row.interval && compare(row.times, above.times).tie ? above : undefined;
}

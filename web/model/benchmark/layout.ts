import { least } from "d3-array";
import type { MethodKind } from "scalarscope";
import { FIELD_OPERATIONS, type Prices, weigh } from "../cost.ts";
import { ratioText } from "../format.ts";
import type { CurveReport, Entrant, Report, Samples } from "./report.ts";
import { type Comparison, compare, doubtOf, type Estimate, estimate, LEAST_ROUNDS } from "./statistics.ts";

const TASKS: Readonly<Record<MethodKind, string>> = {
  single: "kP, for any point",
  fixed: "kP, from a kept table",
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
  /** The length of the scalars. */
  readonly bits: number;
  readonly task: string;
  readonly rows: readonly Row[];
  readonly fastest: Row | undefined;
}

/** Milliseconds for each field operation. */
export function measuredPrices({ field }: CurveReport): Prices {
  const [M = 0, m = 0, S = 0, I = 0] = FIELD_OPERATIONS.map((operation) => estimate(field[operation].times).median);
  return { M, m, S, I };
}

/** Why `measuredPrices` are not to be quoted as multiples of M, as a clause; or nothing, if they can be. */
export function doubtOfPrices({ field }: CurveReport): string | undefined {
  const precise = FIELD_OPERATIONS.every((operation) => compare(field[operation], field.M).precise);
  return doubtOf(field.M) ?? (precise ? undefined : "the times scatter too widely");
}

/** Rows hold still while they are measured, and are `ranked` once the run is over, if it allows a verdict. */
export function layoutHeats({ curves }: Report, ranked: boolean): Heat[] {
  return curves.flatMap((report) => {
    const { curve, bits } = report;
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
        against: best && entrant !== best ? compare(entrant, best) : undefined,
      }));
      if (ranked && best && !doubtOf(best)) rows.sort((a, b) => a.median - b.median);
      return rows.length === 0
        ? []
        : [{ curve, bits, task, rows, fastest: rows.find(({ name }) => name === best?.name) }];
    });
  });
}

/** Three significant digits, or a whole number from 100 up. */
/** A row's standing in its heat, in a word. The leader is called the fastest only if it has beaten every other. */
export function verdict(row: Row, { rows }: Heat): string {
  if (row.times.length < LEAST_ROUNDS) return "";
  if (rows.length === 1) return doubtOf(row) ? "busy" : "";
  const outcomes = (row.against ? [row] : rows).map(({ against }) => against?.outcome);
  if (outcomes.includes("none")) return "busy";
  if (outcomes.includes("noisy")) return "noisy";
  if (outcomes.includes("tie")) return "tie";
  return row.against ? `${row.against.precise ? "" : "≈"}${ratioText(row.against.ratio)}` : "fastest";
}

/** The row just above, if the two tie. A ranked list would imply an order otherwise. */
export function tiedAbove(row: Row, { rows }: Heat): Row | undefined {
  const above = rows[rows.indexOf(row) - 1];
  return above && compare(row, above).outcome === "tie" ? above : undefined;
}

// What a benchmark found, and the rankings and field prices that follow from it.
import { least } from "d3-array";
import type { MethodKind, Timing } from "scalarscope";
import { byFieldOperation, FIELD_OPERATIONS, type FieldOperation, type Prices, weigh } from "../cost.ts";
import { ratioText } from "../format.ts";
import { type Comparison, compare, doubtOf, type Estimate, estimate, LEAST_ROUNDS } from "./statistics.ts";
import type { Samples } from "./stopwatch.ts";

/** One of the core's methods, or a peer, on one curve. */
export interface TimedMethod {
  readonly name: string;
  readonly label: string;
  readonly w?: number | undefined;
  readonly kind: MethodKind;
  readonly timing: Timing;
  /** The mean field operations in a call, where the core can count them. */
  readonly counts?: Readonly<Record<FieldOperation, number>>;
}

export interface CurveReport {
  readonly curve: string;
  /** The length of every scalar. */
  readonly bits: number;
  /** The plan's methods that this curve has. */
  readonly entrants: readonly (TimedMethod & Samples)[];
  readonly field: Readonly<Record<FieldOperation, Samples>>;
}

/** Reports are stored as JSON, so the keys of this and of its parts are part of the browser's storage. */
export interface Report {
  readonly curves: readonly CurveReport[];
  /** The smallest step of the clock, in milliseconds. */
  readonly resolution: number;
  /** When the run began, in ISO 8601. */
  readonly date: string;
}

/** Milliseconds for each field operation. */
export const measuredPrices = ({ field }: CurveReport): Prices =>
  byFieldOperation((operation) => estimate(field[operation].times).median);

/** Why `measuredPrices` are not to be quoted as multiples of M, as a clause; or nothing, if they can be. */
export function doubtOfPrices({ field }: CurveReport): string | undefined {
  const precise = FIELD_OPERATIONS.every((operation) => compare(field[operation], field.M).precise);
  return doubtOf(field.M) ?? (precise ? undefined : "the times scatter too widely");
}

const TASKS: Readonly<Record<MethodKind, string>> = {
  single: "kP, for any point",
  fixed: "kP, from a kept table",
  double: "kP + lQ",
};

export interface MethodResult extends TimedMethod, Samples, Estimate {
  readonly curve: string;
  /** The field operations counted, at the prices measured. */
  readonly predicted: number | undefined;
  /** The comparison with the fastest of its ranking; undefined for that one itself. */
  readonly against: Comparison | undefined;
}

/** The methods that do the same task on the same curve. Only they are compared with each other. */
export interface Ranking {
  readonly curve: string;
  /** The length of the scalars. */
  readonly bits: number;
  readonly task: string;
  readonly rows: readonly MethodResult[];
  readonly fastest: MethodResult | undefined;
}

/** Rows are sorted by time only if the run has `finished` and allows a verdict, so they hold still while it lasts. */
export function rankingsOf({ curves }: Report, finished: boolean): Ranking[] {
  return curves.flatMap((report) => {
    const { curve, bits } = report;
    const prices = measuredPrices(report);
    return Object.entries(TASKS).flatMap(([kind, task]) => {
      const estimated = report.entrants
        .filter((method) => method.kind === kind)
        .map((method) => ({ ...method, ...estimate(method.times) }));
      if (estimated.length === 0) return [];
      const best = least(estimated, ({ median }) => median);
      const rows = estimated.map((method) => ({
        ...method,
        curve,
        predicted: method.counts && best && weigh(method.counts, prices),
        against: best && method !== best ? compare(method, best) : undefined,
      }));
      if (finished && best && !doubtOf(best)) rows.sort((a, b) => a.median - b.median);
      return { curve, bits, task, rows, fastest: rows.find(({ name }) => name === best?.name) };
    });
  });
}

/** A row's place in its ranking, in a word. The first is called the fastest only if it is clearly ahead of all others. */
export function verdict(row: MethodResult, { rows }: Ranking): string {
  if (row.times.length < LEAST_ROUNDS) return "";
  if (rows.length === 1) return doubtOf(row) ? "busy" : "";
  const outcomes = (row.against ? [row] : rows).map(({ against }) => against?.outcome);
  if (outcomes.includes("none")) return "busy";
  if (outcomes.includes("noisy")) return "noisy";
  if (outcomes.includes("tie")) return "tie";
  return row.against ? `${row.against.precise ? "" : "≈"}${ratioText(row.against.ratio)}` : "fastest";
}

/** The row just above, if the two tie. A ranked list would imply an order otherwise. */
export function tiedAbove(row: MethodResult, { rows }: Ranking): MethodResult | undefined {
  const above = rows[rows.indexOf(row) - 1];
  return above && compare(row, above).outcome === "tie" ? above : undefined;
}

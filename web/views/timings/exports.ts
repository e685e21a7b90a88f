import { toCsv } from "../../figure/download.ts";
import { FIELD_OPERATIONS } from "../../run/cost.ts";
import { type Heat, verdict } from "./layout.ts";
import type { Plan, Report, Samples } from "./report.ts";
import { estimate } from "./statistics.ts";

/** Where and when a run was made. A time means little without it. */
export interface Circumstances {
  readonly browser: string;
  readonly crossOriginIsolated: boolean;
  readonly date: string;
}

const microseconds = (milliseconds: number | undefined): number | null =>
  milliseconds === undefined || Number.isNaN(milliseconds) ? null : Number((1000 * milliseconds).toPrecision(5));

function summary({ calls, times }: Samples) {
  const { median, interval } = estimate(times);
  return {
    median_us: microseconds(median),
    low_us: microseconds(interval?.[0]),
    high_us: microseconds(interval?.[1]),
    calls_per_batch: calls,
    batches_us: times.map(microseconds),
  };
}

/** One record for each entrant, then one for each field operation, all with the same keys. */
function records(report: Report, heats: readonly Heat[]) {
  const entrants = heats.flatMap((heat) =>
    heat.rows.map((row) => ({
      curve: row.curve,
      method: row.name,
      w: row.w ?? null,
      task: heat.task,
      timing: row.timing,
      verdict: verdict(row, heat),
      predicted_us: microseconds(row.predicted),
      ...summary(row),
    })),
  );
  const blank = { w: null, task: "field operation", timing: null, verdict: "", predicted_us: null };
  const fields = report.curves.flatMap(({ curve, field }) =>
    FIELD_OPERATIONS.map((method) => ({ curve, method, ...blank, ...summary(field[method]) })),
  );
  return [...entrants, ...fields];
}

export function exportsOf(plan: Plan, report: Report, heats: readonly Heat[], circumstances: Circumstances) {
  const context = {
    scalar: plan.k ?? "random",
    clock_resolution_us: microseconds(report.resolution),
    ...circumstances,
  };
  const results = records(report, heats);
  return {
    csv: toCsv(results.map(({ batches_us, ...rest }) => ({ ...rest, rounds: batches_us.length, ...context }))),
    json: `${JSON.stringify({ ...context, curves: plan.curves, results }, null, 2)}\n`,
  };
}

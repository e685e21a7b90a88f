import { doubtOfPrices, type Heat, verdict } from "../../model/benchmark/layout.ts";
import type { Plan, Report, Samples } from "../../model/benchmark/report.ts";
import { doubtOf, estimate } from "../../model/benchmark/statistics.ts";
import { FIELD_OPERATIONS } from "../../model/cost.ts";
import { toCsv } from "../../ui/export/download.ts";

/** Where a run was made. A time means little without it. */
export interface Circumstances {
  readonly browser: string;
  readonly crossOriginIsolated: boolean;
}

const microseconds = (milliseconds: number | undefined): number | null =>
  milliseconds === undefined || Number.isNaN(milliseconds) ? null : Number((1000 * milliseconds).toPrecision(5));

function summary({ calls, times, raw, lost }: Samples) {
  const { median, interval } = estimate(times);
  return {
    median_us: microseconds(median),
    low_us: microseconds(interval?.[0]),
    high_us: microseconds(interval?.[1]),
    calls_per_batch: calls,
    interrupted_share: Number(lost.toFixed(3)),
    batches_us: times.map(microseconds),
    raw_batches_us: raw.map(microseconds),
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
      scalar_bits: heat.bits,
      timing: row.timing,
      verdict: verdict(row, heat),
      warning: doubtOf(row, ...(row.against && heat.fastest ? [heat.fastest] : heat.rows)) ?? "",
      predicted_us: microseconds(row.predicted),
      ...summary(row),
    })),
  );
  const blank = { w: null, task: "field operation", scalar_bits: null, timing: null, verdict: "" };
  const fields = report.curves.flatMap((each) =>
    FIELD_OPERATIONS.map((method) => ({
      curve: each.curve,
      method,
      ...blank,
      warning: doubtOfPrices(each) ?? "",
      predicted_us: null,
      ...summary(each.field[method]),
    })),
  );
  return [...entrants, ...fields];
}

export function exportsOf(plan: Plan, report: Report, heats: readonly Heat[], circumstances: Circumstances) {
  const context = {
    scalar: plan.k ?? "random",
    clock_resolution_us: microseconds(report.resolution),
    ...circumstances,
    date: report.date,
  };
  const results = records(report, heats);
  return {
    csv: toCsv(
      results.map(({ batches_us, raw_batches_us, ...rest }) => ({ ...rest, rounds: batches_us.length, ...context })),
    ),
    json: `${JSON.stringify({ ...context, curves: plan.curves, results }, null, 2)}\n`,
  };
}

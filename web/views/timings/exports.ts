// A report as CSV and as JSON.
import type { BenchmarkPlan } from "../../model/benchmark/plan.ts";
import { doubtOfPrices, type Ranking, type Report, verdict } from "../../model/benchmark/report.ts";
import { doubtOf, estimate } from "../../model/benchmark/statistics.ts";
import type { Samples } from "../../model/benchmark/stopwatch.ts";
import { FIELD_OPERATIONS } from "../../model/cost.ts";
import { toCsv } from "../../ui/export/textExports.tsx";

/** Where a run was made. A time means little without it. */
interface Environment {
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

/** One record for each method, then one for each field operation, all with the same keys. */
function records(report: Report, rankings: readonly Ranking[]) {
  const methods = rankings.flatMap((ranking) =>
    ranking.rows.map((row) => ({
      curve: row.curve,
      method: row.name,
      w: row.w ?? null,
      task: ranking.task,
      scalar_bits: ranking.bits,
      timing: row.timing,
      verdict: verdict(row, ranking),
      warning: doubtOf(row, ...(row.against && ranking.fastest ? [ranking.fastest] : ranking.rows)) ?? "",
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
  return [...methods, ...fields];
}

export function exportsOf(plan: BenchmarkPlan, report: Report, rankings: readonly Ranking[], environment: Environment) {
  const context = {
    scalar: plan.k ?? "random",
    clock_resolution_us: microseconds(report.resolution),
    ...environment,
    date: report.date,
  };
  const results = records(report, rankings);
  return {
    csv: toCsv(
      results.map(({ batches_us, raw_batches_us, ...rest }) => ({ ...rest, rounds: batches_us.length, ...context })),
    ),
    json: `${JSON.stringify({ ...context, curves: plan.curves, results }, null, 2)}\n`,
  };
}

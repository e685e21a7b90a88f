import { useJob } from "../../app/worker/useJob.ts";
import { QUICK_METHODS } from "../../figures/thumbnail.ts";
import type { measure } from "../../model/benchmark/jobs.ts";
import type { BenchmarkPlan } from "../../model/benchmark/plan.ts";
import { rankingsOf } from "../../model/benchmark/report.ts";

export const CURVE = "P-256";

/** A run of well under a second, since nobody asked for it. */
const PLAN: BenchmarkPlan = {
  curves: [CURVE],
  entrants: QUICK_METHODS.map((name) => ({ name })),
  rounds: 10,
};

export type Timings = ReturnType<typeof useTimings>;

export function useTimings() {
  const job = useJob<typeof measure>("benchmark/measure", PLAN);
  const report = job.result ?? job.progress?.partial;
  return { job, rows: report ? rankingsOf(report, false).flatMap(({ rows }) => rows) : [] };
}

import { useJob } from "../../app/worker/useJob.ts";
import type { measure } from "../../model/benchmark/jobs.ts";
import { layoutHeats } from "../../model/benchmark/layout.ts";
import type { Plan } from "../../model/benchmark/report.ts";
import { CURVE } from "./strips.ts";

/** A run of well under a second, since nobody asked for it. */
export const PLAN: Plan = {
  curves: [CURVE],
  entrants: [{ name: "binary" }, { name: "naf" }, { name: "wnaf" }, { name: "constant-time" }, { name: "comb" }],
  rounds: 10,
};

export type Timings = ReturnType<typeof useTimings>;

export function useTimings() {
  const job = useJob<typeof measure>("benchmark/measure", PLAN);
  const report = job.result ?? job.progress?.partial;
  return { job, rows: report ? layoutHeats(report, false).flatMap(({ rows }) => rows) : [] };
}

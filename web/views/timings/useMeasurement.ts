import { useEffect, useMemo, useState } from "react";
import { storedMeasurement, storeMeasurement } from "../../app/state/measurements.ts";
import { useJob } from "../../app/worker/useJob.ts";
import type { measure } from "../../model/benchmark/jobs.ts";
import type { BenchmarkPlan } from "../../model/benchmark/plan.ts";
import type { Report } from "../../model/benchmark/report.ts";

const MOST_STORED = 12;

interface StoredRun {
  /** The run's key: the history entry and the plan. Back finds the run again, while a new visit makes a new one. */
  readonly place: string;
  readonly status: "done" | "cancelled";
  readonly report: Report;
}

const placeOf = (plan: BenchmarkPlan): string => JSON.stringify([window.history.state, plan]);
const storedRuns = (): readonly StoredRun[] => storedMeasurement("timings") ?? [];

// A reload measures afresh.
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
if (arrival?.type === "reload") storeMeasurement("timings", []);

/** Runs the plan, unless this entry of the history has run it already. */
export function useMeasurement(plan: BenchmarkPlan) {
  const [repeated, setRepeated] = useState<BenchmarkPlan>();
  const earlier = useMemo(
    () => (repeated === plan ? undefined : storedRuns().find(({ place }) => place === placeOf(plan))),
    [plan, repeated],
  );
  const job = useJob<typeof measure>("benchmark/measure", earlier ? null : plan);
  const { status } = job;
  const report = job.result ?? job.progress?.partial;

  useEffect(() => {
    if (!report || (status !== "done" && status !== "cancelled")) return;
    const place = placeOf(plan);
    const others = storedRuns().filter((run) => run.place !== place);
    storeMeasurement("timings", [{ place, status, report }, ...others].slice(0, MOST_STORED));
  }, [plan, status, report]);

  if (!earlier) return { job, report };
  return { job: { ...job, status: earlier.status, restart: () => setRepeated(plan) }, report: earlier.report };
}

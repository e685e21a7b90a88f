import { useEffect, useMemo, useState } from "react";
import { storedMeasurement, storeMeasurement } from "../../app/state/measurements.ts";
import { useJob } from "../../app/worker/useJob.ts";
import type { Timings } from "./heat.ts";
import type { compute, TimingPlan, time } from "./jobs.ts";
import { disturbanceOf, outcomesOf, PAPERS } from "./papers.ts";

const EVERY_PAPER = { papers: PAPERS.map(({ id }) => id) };

/** Computes what needs no clock at once, and times on request. Times outlast other papers' runs, and the view. */
export function useResults() {
  const computing = useJob<typeof compute>("papers/compute", EVERY_PAPER);
  const [request, setRequest] = useState<{ plan?: TimingPlan; earlier: Timings }>(() => ({
    earlier: storedMeasurement("papers") ?? {},
  }));
  const timing = useJob<typeof time>("papers/time", request.plan ?? null);

  const findings = computing.result ?? computing.progress?.partial;
  const latest = timing.result ?? timing.progress?.partial;
  const timings = useMemo(() => ({ ...request.earlier, ...latest }), [request, latest]);
  useEffect(() => storeMeasurement("papers", timings), [timings]);
  const results = useMemo(
    () => PAPERS.map((paper) => ({ paper, outcomes: outcomesOf(paper, findings ?? {}, timings) })),
    [findings, timings],
  );
  function start(paper: string, rounds: number) {
    setRequest({ plan: { papers: paper === "all" ? EVERY_PAPER.papers : [paper], rounds }, earlier: timings });
  }
  return { results, timings, disturbance: disturbanceOf(results, timings), computing, timing, start };
}

import type { Clock } from "../../model/benchmark/stopwatch.ts";
import type { Timings } from "./heat.ts";
import { compute, type TimingPlan, time } from "./jobs.ts";
import { markdownOf } from "./markdown.ts";
import { outcomesOf, PAPERS, papersCalled } from "./papers.ts";

export const PAPER_IDS = PAPERS.map(({ id }) => id);

/** Runs the page's two jobs in this thread, and gives what the page would show, as Markdown. No rounds, no timings. */
export async function report(
  plan: TimingPlan,
  clock: Clock,
  onProgress: (done: number, total: number) => void,
): Promise<string> {
  const computing = compute(plan);
  let computed = computing.next();
  while (!computed.done) computed = computing.next();

  let timings: Timings = {};
  for (const timing = time(plan, clock); plan.rounds > 0; ) {
    const next = await timing.next();
    if (next.done) {
      timings = next.value;
      break;
    }
    onProgress(next.value.done, next.value.total);
  }
  const findings = computed.value;
  const results = papersCalled(plan.papers).map((paper) => ({ paper, outcomes: outcomesOf(paper, findings, timings) }));
  return markdownOf(results, timings);
}

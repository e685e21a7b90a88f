import { type Clock, Stopwatch, timeInRounds } from "../../model/benchmark/stopwatch.ts";
import type { Progress } from "../../model/job.ts";
import type { Finding } from "./claim.ts";
import { type Timings, tracksOf } from "./heat.ts";
import { type Findings, papersCalled } from "./papers.ts";

/** Checks every claim of these papers that needs no clock. */
export function* compute({ papers }: { papers: readonly string[] }): Generator<Progress<Findings>, Findings> {
  const claims = papersCalled(papers).flatMap(({ claims }) => claims.filter((claim) => claim.basis !== "timed"));
  const findings: Record<string, Finding> = {};
  for (const [done, claim] of claims.entries()) {
    yield { done, total: claims.length, partial: findings };
    findings[claim.id] = claim.compute();
  }
  return findings;
}

export interface TimingPlan {
  readonly papers: readonly string[];
  readonly rounds: number;
}

/** Times the papers' methods, one curve after another. A curve's times are reported once they are complete. */
export async function* time({ papers, rounds }: TimingPlan, clock?: Clock): AsyncGenerator<Progress<Timings>, Timings> {
  const heats = papersCalled(papers).flatMap(({ heats }) => heats);
  const stopwatch = new Stopwatch(clock);
  const timings: Record<string, Timings[string]> = {};
  for (const [index, heat] of heats.entries()) {
    const tracks = tracksOf(heat);
    for await (const { done } of timeInRounds([...tracks.values()], rounds, stopwatch)) {
      // A report makes the page redraw, which would disturb the rounds that count.
      if (done === 0) yield { done: index, total: heats.length, partial: timings };
    }
    timings[heat.curve] = Object.fromEntries(
      [...tracks].map(
        ([
          name,
          {
            samples: { times, lost },
          },
        ]) => [name, { times, lost }],
      ),
    );
  }
  return timings;
}

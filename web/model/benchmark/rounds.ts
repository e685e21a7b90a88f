import { max, median, shuffle, sum } from "d3-array";
import type { Samples } from "./report.ts";
import { withoutDrift } from "./statistics.ts";
import { batchLength, type Stopwatch, type Work } from "./stopwatch.ts";

/** These run while the engine is still optimising, so they only size the batches that follow. */
const WARMING_ROUNDS = 3;
/** A batch is sized by the quickest of this many before it, since an interruption only adds time. */
const RECENT = 3;

export interface Track {
  readonly work: Work;
  readonly samples: Samples;
}

export const noSamples = (): Samples => ({ calls: 0, times: [], raw: [], lost: 0 });

/** Warms every track up, then fills its samples in rounds: one batch of each, all as long, in a fresh random order. */
export async function* timeInRounds(tracks: readonly Track[], rounds: number, stopwatch: Stopwatch) {
  const total = WARMING_ROUNDS + rounds;
  yield { done: 0, total };
  const timed: (Track & { history: number[] })[] = [];
  for (const track of tracks) timed.push({ ...track, history: [await stopwatch.guess(track.work)] });
  const expected = ({ history }: (typeof timed)[number]) => Math.min(...history.slice(-RECENT));

  const losses: number[] = [];
  for (let done = 1; done <= total; done++) {
    const length = batchLength(stopwatch.resolution, max(timed, expected));
    const batches = [];
    for (const track of shuffle(timed)) {
      const batch = await stopwatch.batch(track.work, expected(track), length);
      // A batch that ends within one tick was far too short.
      track.history.push(batch.time || expected(track) / 2);
      track.samples.calls = batch.calls;
      batches.push(batch);
    }
    if (done > WARMING_ROUNDS) {
      losses.push(sum(batches, ({ lost }) => lost) / sum(batches, ({ watched }) => watched));
      const lost = Math.max(0, median(losses) ?? 0);
      const raws = timed.map(({ history }) => history.slice(1 + WARMING_ROUNDS));
      const steady = withoutDrift(raws);
      for (const [at, { samples }] of timed.entries())
        Object.assign(samples, { times: steady[at], raw: raws[at], lost });
    }
    yield { done, total };
  }
}

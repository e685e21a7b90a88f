import { shuffle } from "d3-array";
import type { Samples } from "./report.ts";
import { type Batch, batchLength, type Clock, calibrate, elapsed } from "./stopwatch.ts";

/** The first pass runs while the engine is still optimising, so only the second one's batch sizes are kept. */
const WARMING_PASSES = 2;

export interface Track {
  readonly batch: Batch;
  readonly samples: Samples;
}

/** Warms every track up, then fills its samples in rounds: one batch of each, in a fresh random order. */
export async function* timeInRounds(tracks: Track[], rounds: number, resolution: number, clock?: Clock) {
  const total = WARMING_PASSES + rounds;
  for (let done = 0; done < total; done++) {
    yield { done, total };
    for (const { batch, samples } of shuffle(tracks)) {
      if (done < WARMING_PASSES) samples.calls = await calibrate(batch, batchLength(resolution), clock);
      else samples.times.push((await elapsed(batch, samples.calls, clock)) / samples.calls);
    }
  }
}

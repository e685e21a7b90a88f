// Times pieces of work against each other, in interleaved batches, leaving interruptions out.
import { max, mean, median, quantile, shuffle, sum } from "d3-array";
import { type Series, withoutDrift } from "./statistics.ts";

/** The clock is read this often. A scheduler's turn is several times longer, so most slices run with no interruption. */
const SLICE_MS = 0.25;
const LEAST_BATCH_MS = 2;
const MOST_BATCH_MS = 200;
/** A batch this many ticks long is measured to within 2%. */
const TICKS_IN_A_BATCH = 50;
/** Among fewer slices than this, an interrupted one cannot be told from the rest. */
const LEAST_SLICES = 4;

/** Reads a time in milliseconds. */
export type Clock = () => number;

export const wallClock: Clock = () => performance.now();

/** Does `calls` of something. It returns a promise only if that something is asynchronous. */
export type Work = (calls: number) => unknown;

/** Calls `call` with 0, 1, 2, … across batches. It awaits only real promises, since an await has a price of its own. */
export function repeating(call: (index: number) => unknown): Work {
  let index = 0;
  return async (calls) => {
    for (const end = index + calls; index < end; index++) {
      const result = call(index);
      if (result instanceof Promise) await result;
    }
  };
}

/** The smallest step that the clock is seen to take, in milliseconds. */
export function clockResolution(clock = wallClock): number {
  let least = Number.POSITIVE_INFINITY;
  for (let trial = 0, last = clock(); trial < 5; ) {
    const now = clock();
    if (now === last) continue;
    least = Math.min(least, now - last);
    last = now;
    trial += 1;
  }
  return least;
}

/** The one length of all batches in a round, in milliseconds: enough for the clock, and for the slowest call. */
export const batchLength = (resolution: number, slowestCall = 0): number =>
  Math.min(MOST_BATCH_MS, Math.max(LEAST_BATCH_MS, TICKS_IN_A_BATCH * resolution, slowestCall));

interface Batch {
  readonly calls: number;
  /** Milliseconds a call, in the slices that were not interrupted. */
  readonly time: number;
  /** Milliseconds in which an interruption would have been seen, and those of them that interruptions took. */
  readonly watched: number;
  readonly lost: number;
}

export class Stopwatch {
  readonly resolution: number;

  constructor(readonly clock = wallClock) {
    this.resolution = clockResolution(clock);
  }

  /** A first, rough time for one call. Finding it also warms the code up. */
  async guess(work: Work): Promise<number> {
    for (let calls = 1; ; calls *= 2) {
      const taken = Math.min(...(await this.#slices(work, calls, 3)));
      if (taken >= Math.max(SLICE_MS, 3 * this.resolution)) return taken / calls;
    }
  }

  /**
   * Times about `length` milliseconds of calls, which are expected to take `expected` each. The batch is cut into
   * slices, and one that takes twice as long as the shorter ones was interrupted, and is left out. The rest are
   * summed, so a clock that ticks more slowly than slices pass still gives their time.
   */
  async batch(work: Work, expected: number, length: number): Promise<Batch> {
    const calls = Math.max(1, Math.round(SLICE_MS / expected));
    const slices = await this.#slices(work, calls, Math.max(1, Math.round(length / (calls * expected))));
    // Browsers round their clocks at random, so a difference of two readings may be two ticks too long.
    const limit = 2 * (quantile(slices, 0.25) ?? 0) + 2.5 * this.resolution;
    const slice = mean(slices.filter((taken) => taken <= limit)) ?? 0;
    const seen = slices.length >= LEAST_SLICES;
    const watched = seen ? sum(slices) : 0;
    return {
      calls: calls * slices.length,
      time: slice / calls,
      watched,
      lost: seen ? watched - slice * slices.length : 0,
    };
  }

  async #slices(work: Work, calls: number, count: number): Promise<number[]> {
    const slices: number[] = [];
    for (let last = this.clock(); slices.length < count; ) {
      await work(calls);
      const now = this.clock();
      slices.push(now - last);
      last = now;
    }
    return slices;
  }
}

/** The first rounds run while the engine is still optimising, so they only size the batches that follow. */
const WARMING_ROUNDS = 3;
/** A batch is sized by the quickest of this many before it, since an interruption only adds time. */
const RECENT = 3;

export interface Samples extends Series {
  /** Calls in the latest batch. */
  calls: number;
  /** The times before the drift in the machine's speed was divided out. */
  readonly raw: readonly number[];
}

export const noSamples = (): Samples => ({ calls: 0, times: [], raw: [], lost: 0 });

/** Work to time, and the samples that `timeInRounds` fills for it. */
export interface TimedWork {
  readonly work: Work;
  readonly samples: Samples;
}

/** Warms all the work up, then times it in rounds: one batch of each, all equally long, in a fresh random order. */
export async function* timeInRounds(works: readonly TimedWork[], rounds: number, stopwatch: Stopwatch) {
  const total = WARMING_ROUNDS + rounds;
  yield { done: 0, total };
  const timed: (TimedWork & { history: number[] })[] = [];
  for (const each of works) timed.push({ ...each, history: [await stopwatch.guess(each.work)] });
  const expected = ({ history }: (typeof timed)[number]) => Math.min(...history.slice(-RECENT));

  const losses: number[] = [];
  for (let done = 1; done <= total; done++) {
    const length = batchLength(stopwatch.resolution, max(timed, expected));
    const batches = [];
    for (const each of shuffle(timed)) {
      const batch = await stopwatch.batch(each.work, expected(each), length);
      // A batch that ends within one tick was far too short.
      each.history.push(batch.time || expected(each) / 2);
      each.samples.calls = batch.calls;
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

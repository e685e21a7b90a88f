import { ascending, median } from "d3-array";

/** Memory layout alone shifts a time by about this much, steadily, however many rounds are run. */
const SMALLEST_REAL_DIFFERENCE = 0.02;

export interface Estimate {
  readonly median: number;
  /** Holds the true median with at least 95% confidence. There is none under six samples. */
  readonly interval: readonly [number, number] | undefined;
}

/**
 * The median, with the interval that the sign test gives. It assumes nothing of the distribution, which for timings
 * has a long tail: each sample falls under the true median by the toss of a coin.
 */
export function estimate(samples: readonly number[]): Estimate {
  const sorted = samples.toSorted(ascending);
  const { length } = sorted;
  let rank = 0;
  for (let chance = 2 ** -length, tail = chance; tail <= 0.025; tail += chance) {
    chance *= (length - rank) / (rank + 1);
    rank += 1;
  }
  const [low, high] = [sorted[rank - 1], sorted[length - rank]];
  return {
    median: median(sorted) ?? Number.NaN,
    interval: low === undefined || high === undefined ? undefined : [low, high],
  };
}

export interface Comparison {
  /** Of the two medians. */
  readonly ratio: number;
  /** The difference is within the noise. */
  readonly tie: boolean;
}

/**
 * `times` over `reference`. Whether they differ at all is judged round by round, so that whatever slowed a whole round
 * cancels; and the medians, which are what a reader sees, must point the same way.
 */
export function compare(times: readonly number[], reference: readonly number[]): Comparison {
  const ratios = times.map((time, round) => time / (reference[round] ?? Number.NaN)).filter(Number.isFinite);
  const [low, high] = estimate(ratios).interval ?? [1, 1];
  const ratio = estimate(times).median / estimate(reference).median;
  const margin = 1 + SMALLEST_REAL_DIFFERENCE;
  return { ratio, tie: Math.min(low, ratio) <= margin && Math.max(high, ratio) >= 1 / margin };
}

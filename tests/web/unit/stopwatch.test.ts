// Whole runs on a simulated machine, whose true times and interruptions are known.
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { compare, doubtOf, estimate } from "../../../web/model/benchmark/statistics.ts";
import { noSamples, Stopwatch, timeInRounds } from "../../../web/model/benchmark/stopwatch.ts";

interface Machine {
  /** The clock's step, in milliseconds. */
  readonly tick: number;
  /** On average, the program runs for `turn` milliseconds and then waits for `wait`. */
  readonly turn?: number;
  readonly wait?: number;
  /** Whether the processor falls to 60% of its speed and back, in spells of about 80 ms. */
  readonly drifts?: boolean;
}

afterEach(() => vi.restoreAllMocks());

/** Times calls that truly take `costs` milliseconds. */
async function simulate<Name extends string>(machine: Machine, costs: Record<Name, number>, seed: number) {
  const { tick, turn = Number.POSITIVE_INFINITY, wait = 0, drifts } = machine;
  const draws = fc.sample(fc.noBias(fc.nat(999_999)), { seed, numRuns: 1009 }).map((draw) => draw / 1e6);
  let drawn = 0;
  const random = () => draws[drawn++ % draws.length] ?? 0;
  const about = (mean: number) => mean * (0.5 + random());
  vi.spyOn(Math, "random").mockImplementation(random);

  let [now, turnLeft, spellEnd, slow] = [0, about(turn), 0, false];
  function spend(milliseconds: number) {
    if (drifts && now > spellEnd) [spellEnd, slow] = [now + about(80), !slow];
    const taken = slow ? milliseconds / 0.6 : milliseconds;
    now += taken;
    for (turnLeft -= taken; turnLeft < 0; turnLeft += about(turn)) now += about(wait);
  }
  const stopwatch = new Stopwatch(() => {
    spend(0.0002);
    return Math.floor(now / tick) * tick;
  });
  const works = Object.entries<number>(costs).map(([name, cost]) => ({
    name,
    work: (calls: number) => spend(calls * cost * (0.98 + 0.04 * random())),
    samples: noSamples(),
  }));
  for await (const _ of timeInRounds(works, 24, stopwatch));
  return Object.fromEntries(works.map(({ name, samples }) => [name, samples])) as Record<
    Name,
    (typeof works)[0]["samples"]
  >;
}

const COSTS = { fast: 0.1, twin: 0.1, slower: 0.11, M: 0.00004, S: 0.000032 };
const SEEDS = [1, 2, 3];
const median = ({ times }: { times: readonly number[] }) => estimate(times).median;

// The clocks of an isolated page, of Chromium without isolation, and of Firefox and Safari without it.
describe.each([0.005, 0.1, 1])("with a clock that ticks every %f ms", (tick) => {
  test.each([
    ["quiet", { turn: undefined, wait: undefined }, false],
    ["interrupted now and then", { turn: 40, wait: 6 }, false],
    ["sharing a core with two others", { turn: 3, wait: 7 }, true],
  ])("a machine that is %s gives the true times, and a verdict unless it is busy", async (_, load, busy) => {
    for (const seed of SEEDS) {
      const run = await simulate({ tick, ...load }, COSTS, seed);
      for (const name of ["fast", "slower", "M", "S"] as const) {
        expect(Math.abs(median(run[name]) / COSTS[name] - 1), name).toBeLessThan(0.03);
      }
      const outcomes = [run.twin, run.slower].map((other) => compare(other, run.fast).outcome);
      expect(outcomes).toEqual(busy ? ["none", "none"] : ["tie", "slower"]);
      expect(doubtOf(run.fast)).toEqual(
        busy ? expect.stringMatching(/busy.* (6[5-9]|7[0-5])% of the time/) : undefined,
      );
    }
  });
});

test("all batches last as long as the slowest call, however the warm-up was interrupted", async () => {
  for (const seed of SEEDS) {
    const costs = { ...COSTS, long: 5 };
    const run = await simulate({ tick: 0.005, turn: 30, wait: 100 }, costs, seed);
    for (const name of ["fast", "slower", "M", "S", "long"] as const) {
      expect(Math.abs((run[name].calls * costs[name]) / 5 - 1), name).toBeLessThan(0.1);
    }
  }
});

test("calls too long to slip between interruptions lose their verdict first", async () => {
  const run = await simulate({ tick: 0.005, turn: 12, wait: 3 }, { ...COSTS, long: 12 }, 1);
  expect(median(run.long)).toBeGreaterThan(13);
  expect([run.slower, run.long].map((other) => compare(other, run.fast).outcome)).toEqual(["slower", "none"]);
});

test("medians keep their true ratios on a processor whose speed wanders", async () => {
  for (let seed = 1; seed <= 8; seed++) {
    const run = await simulate({ tick: 0.005, drifts: true }, COSTS, seed);
    expect(median(run.slower) / median(run.fast)).toBeCloseTo(1.1, 1);
    expect(median(run.S) / median(run.M)).toBeCloseTo(0.8, 1);
  }
});

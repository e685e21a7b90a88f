import { csvParse } from "d3-dsv";
import { describe, expect, test } from "vitest";
import { exportsOf } from "../../../web/views/timings/exports.ts";
import { measure } from "../../../web/views/timings/jobs.ts";
import { layoutHeats, tiedAbove, verdict } from "../../../web/views/timings/layout.ts";
import { logTicks } from "../../../web/views/timings/plot.ts";
import type { CurveReport, Report } from "../../../web/views/timings/report.ts";
import { compare, estimate } from "../../../web/views/timings/statistics.ts";

const upTo = (length: number) => Array.from({ length }, (_, index) => index + 1);

// The ranks are those of any table of the sign test at 5%, two-sided.
test.each([
  [5, undefined],
  [6, [1, 6]],
  [10, [2, 9]],
  [24, [7, 18]],
  [100, [40, 61]],
])("the median of %i samples lies between the ranks %j", (length, interval) => {
  expect(estimate(upTo(length).reverse())).toEqual({ median: (length + 1) / 2, interval });
});

describe("a comparison", () => {
  const drifting = upTo(24);

  test("sees a steady 10% through a drift far larger", () => {
    expect(
      compare(
        drifting.map((time) => 1.1 * time),
        drifting,
      ),
    ).toEqual({ ratio: expect.closeTo(1.1), tie: false });
  });

  test("is a tie if the rounds disagree, if the difference is slight, or if there are too few", () => {
    expect(
      compare(
        drifting.map((time) => time * (time % 3 ? 1.2 : 0.9)),
        drifting,
      ).tie,
    ).toBe(true);
    expect(
      compare(
        drifting.map((time) => 1.01 * time),
        drifting,
      ).tie,
    ).toBe(true);
    expect(compare([9, 9, 9], [1, 1, 1]).tie).toBe(true);
  });
});

describe("a report", () => {
  const steady = (time: number) => ({ calls: 1, times: upTo(8).map(() => time) });
  const entrant = (name: string, kind: "single" | "fixed", time: number): CurveReport["entrants"][number] => ({
    name,
    label: name,
    kind,
    timing: "variable",
    counts: { M: 10, m: 0, S: 5, I: 1 },
    ...steady(time),
  });
  const report: Report = {
    resolution: 0.005,
    curves: [
      {
        curve: "P-256",
        entrants: [
          entrant("slow", "single", 30),
          entrant("comb", "fixed", 1),
          entrant("a", "single", 20),
          entrant("b", "single", 20.1),
        ],
        field: { M: steady(1), m: steady(1), S: steady(0.5), I: steady(4) },
      },
    ],
  };
  const heats = layoutHeats(report, true);

  test("ranks only like with like, and names no winner among equals", () => {
    expect(heats.map((heat) => heat.rows.map((row) => `${row.name} ${verdict(row, heat)}`))).toEqual([
      ["a tie", "b tie", "slow 1.50×"],
      ["comb "],
    ]);
  });

  test("a row behind one that lost is no tie for first, however widely it scatters", () => {
    const even = entrant("wild", "single", 40);
    const wild = { ...even, times: even.times.map((time, round) => (round % 4 === 0 ? time / 4 : time)) };
    const entrants = [entrant("best", "single", 20), entrant("slow", "single", 30), wild];
    const ranked = layoutHeats({ ...report, curves: report.curves.map((curve) => ({ ...curve, entrants })) }, true);
    expect(ranked.flatMap((heat) => heat.rows.map((row) => verdict(row, heat)))).toEqual(["fastest", "1.50×", "noisy"]);
  });

  test("joins neighbours that are within the noise of each other", () => {
    expect(heats.flatMap((heat) => heat.rows.map((row) => tiedAbove(row, heat)?.name))).toEqual([
      undefined,
      "a",
      undefined,
      undefined,
    ]);
  });

  test("predicts from the counts and the measured prices", () => {
    expect(heats[0]?.rows[0]?.predicted).toBe(10 + 2.5 + 4);
  });

  test("exports with the browser named, and the user's text defused", () => {
    const plan = { curves: ["P-256"], entrants: [], k: "-2^8", rounds: 8 };
    const { csv, json } = exportsOf(plan, report, heats, {
      browser: "Lynx, 2.9",
      crossOriginIsolated: false,
      date: "today",
    });
    expect(csvParse(csv)[2]).toMatchObject({
      method: "slow",
      median_us: "30000",
      browser: "Lynx, 2.9",
      scalar: "'-2^8",
    });
    expect(JSON.parse(json).results.map(({ method }: { method: string }) => method)).toEqual([
      "a",
      "b",
      "slow",
      "comb",
      "M",
      "m",
      "S",
      "I",
    ]);
  });
});

test("ticks thin out to fit", () => {
  expect(logTicks([0.9, 11], 4)).toEqual([1, 2, 5, 10]);
  expect(logTicks([0.9, 1100], 4)).toEqual([1, 10, 100, 1000]);
});

test("a run times each entrant once a round, on just the curves that have it", async () => {
  const names = ["naf", "tnaf", "jsf", "noble", "noble-secret", "webcrypto"];
  const job = measure({ curves: ["P-521", "tiny-K7-a1"], entrants: names.map((name) => ({ name })), rounds: 2 });
  let next = await job.next();
  while (!next.done) next = await job.next();
  expect(next.value.curves.map(({ entrants }) => entrants.map(({ name, times }) => `${name} ${times.length}`))).toEqual(
    [
      ["naf 2", "jsf 2", "noble 2", "noble-secret 2", "webcrypto 2"],
      ["naf 2", "tnaf 2", "jsf 2"],
    ],
  );
});

import { csvParse } from "d3-dsv";
import { curve } from "scalarscope";
import { describe, expect, test, vi } from "vitest";
import { Multiplier } from "../../../wasm/src/methods/multiplier.ts";
import { measure } from "../../../web/model/benchmark/jobs.ts";
import type { BenchmarkPlan } from "../../../web/model/benchmark/plan.ts";
import type { CurveReport, Report } from "../../../web/model/benchmark/report.ts";
import { doubtOfPrices, rankingsOf, tiedAbove, verdict } from "../../../web/model/benchmark/report.ts";
import { compare, estimate } from "../../../web/model/benchmark/statistics.ts";
import type { Samples } from "../../../web/model/benchmark/stopwatch.ts";
import { ratioText } from "../../../web/model/format.ts";
import { runToEnd } from "../../../web/model/job.ts";
import { logTicks } from "../../../web/ui/drawing/PlotFigure.tsx";
import { exportsOf } from "../../../web/views/timings/exports.ts";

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
  const against = (factor: (round: number) => number, rounds = drifting) =>
    compare({ times: rounds.map((time) => time * factor(time)), lost: 0 }, { times: rounds, lost: 0 });

  test("sees a steady 10% through a drift far larger", () => {
    expect(against(() => 1.1)).toMatchObject({ ratio: expect.closeTo(1.1), outcome: "slower" });
    expect(against(() => 0.9).outcome).toBe("faster");
  });

  test("is a tie only if the difference is known to be slight", () => {
    expect(against(() => 1.01).outcome).toBe("tie");
    expect(against((round) => (round % 3 ? 1.04 : 0.98)).outcome).toBe("tie");
    expect(against((round) => (round % 3 ? 3.5 : 0.98)).outcome).toBe("noisy");
    expect(against(() => 9, upTo(5)).outcome).toBe("none");
  });
});

test("a ratio has no exponent", () => {
  expect([1.5, 20.46, 99.97, 754, 7540.2].map(ratioText)).toEqual(["1.50×", "20.5×", "100×", "754×", "7,540×"]);
});

describe("a report", () => {
  const steady = (time: number) => ({ calls: 1, times: upTo(8).map(() => time), raw: [], lost: 0 });
  const method = (name: string, kind: "single" | "fixed", time: number): CurveReport["entrants"][number] => ({
    name,
    label: name,
    kind,
    timing: "variable",
    counts: { M: 10, m: 0, S: 5, I: 1 },
    ...steady(time),
  });
  const report: Report = {
    resolution: 0.005,
    date: "today",
    curves: [
      {
        curve: "P-256",
        bits: 256,
        entrants: [
          method("slow", "single", 30),
          method("comb", "fixed", 1),
          method("a", "single", 20),
          method("b", "single", 20.1),
        ],
        field: { M: steady(1), m: steady(1), S: steady(0.5), I: steady(4) },
      },
    ],
  };
  const rankings = rankingsOf(report, true);

  test("ranks only like with like, and names no winner among equals", () => {
    expect(rankings.map((ranking) => ranking.rows.map((row) => `${row.name} ${verdict(row, ranking)}`))).toEqual([
      ["a tie", "b tie", "slow 1.50×"],
      ["comb "],
    ]);
  });

  /** The report with every series changed. */
  const changed = (change: (samples: Samples, name: string) => Partial<Samples>): Report => ({
    ...report,
    curves: report.curves.map(({ entrants, field, ...rest }) => {
      const price = (name: keyof typeof field) => ({ ...field[name], ...change(field[name], name) });
      return {
        ...rest,
        entrants: entrants.map((each) => ({ ...each, ...change(each, each.name) })),
        field: { M: price("M"), m: price("m"), S: price("S"), I: price("I") },
      };
    }),
  });
  const exported = (report: Report) => {
    const environment = { browser: "", crossOriginIsolated: true };
    const { csv } = exportsOf({ curves: [], entrants: [], rounds: 8 }, report, rankingsOf(report, true), environment);
    return csvParse(csv);
  };

  test("a row that scatters widely is no tie, and leaves the lead open", () => {
    const wild = changed(({ times }, name) =>
      name === "b" || name === "S" ? { times: times.map((time, round) => (round % 4 ? 3.5 * time : time)) } : {},
    );
    expect(
      exported(wild)
        .map(({ method, verdict }) => `${method} ${verdict}`)
        .slice(0, 3),
    ).toEqual(["a noisy", "slow 1.50×", "b noisy"]);
    expect([...report.curves, ...wild.curves].map(doubtOfPrices)).toEqual([undefined, "the times scatter too widely"]);
  });

  test("a ratio that the scatter leaves open is marked", () => {
    const rough = changed(({ times }, name) => (name === "slow" ? { times: times.with(0, 60) } : {}));
    expect(exported(rough)[2]?.verdict).toBe("≈1.50×");
  });

  test.each([
    ["cancelled within five rounds", ({ times }: Samples) => ({ times: times.slice(0, 5) }), "", /fewer than 6 rounds/],
    ["on a busy machine", () => ({ lost: 0.5 }), "busy", /busy.* 50% of the time/],
  ])("%s ranks nothing, and every exported row says why", (_, change, word, reason) => {
    const rows = exported(changed(change));
    expect(rows.slice(0, 4).map(({ method, verdict }) => [method, verdict])).toEqual(
      ["slow", "a", "b", "comb"].map((method) => [method, word]),
    );
    expect(rows.map(({ warning }) => warning)).toEqual(Array(8).fill(expect.stringMatching(reason)));
  });

  test("joins neighbours that are within the noise of each other", () => {
    expect(rankings.flatMap((ranking) => ranking.rows.map((row) => tiedAbove(row, ranking)?.name))).toEqual([
      undefined,
      "a",
      undefined,
      undefined,
    ]);
  });

  test("predicts from the counts and the measured prices", () => {
    expect(rankings[0]?.rows[0]?.predicted).toBe(10 + 2.5 + 4);
  });

  test("exports with the browser named, and the user's text defused", () => {
    const plan = { curves: ["P-256"], entrants: [], k: "-2^8", rounds: 8 };
    const { csv, json } = exportsOf(plan, report, rankings, {
      browser: "Lynx, 2.9",
      crossOriginIsolated: false,
    });
    expect(csvParse(csv)[2]).toMatchObject({
      method: "slow",
      median_us: "30000",
      scalar_bits: "256",
      warning: "",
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

async function run(curves: string[], names: string[], rest: Partial<BenchmarkPlan> = {}, w?: number) {
  const plan = { curves, entrants: names.map((name) => ({ name, w })), rounds: 2, ...rest };
  return (await runToEnd(measure(plan))).curves;
}

test("a run times each method once a round, on just the curves that have it", async () => {
  const curves = await run(["P-521", "tiny-K7-a1"], ["naf", "tnaf", "jsf", "noble", "noble-secret", "webcrypto"]);
  expect(curves.map(({ entrants }) => entrants.map(({ name, times }) => `${name} ${times.length}`))).toEqual([
    ["naf 2", "jsf 2", "noble 2", "noble-secret 2", "webcrypto 2"],
    ["naf 2", "tnaf 2", "jsf 2"],
  ]);
});

describe("curves side by side", () => {
  test("do as much work, though G has an order of 46 bits on one of them", async () => {
    const [nist, dik3] = await run(["P-192", "DIK3-192"], ["naf", "comb", "constant-time", "constant-comb"]);
    const products = (report?: CurveReport) =>
      report?.entrants.map(({ counts }) => (counts ? counts.M + counts.m + counts.S : 0)) ?? [];
    expect([nist?.bits, dik3?.bits, products(dik3).length]).toEqual([192, 192, 4]);
    // A doubling is 8 products on one and 9 on the other.
    for (const [at, count] of products(dik3).entries()) expect(count).toBeGreaterThan(0.8 * (products(nist)[at] ?? 0));
  });

  test.each<[Partial<BenchmarkPlan>, number[]]>([
    [{}, [163, 163, 163]],
    [{ ownScalars: true }, [256, 192, 163]],
    [{ k: "n - 1" }, [256, 256, 256]],
    [{ k: "n - 1", ownScalars: true }, [256, 46, 163]],
    [{ k: "p", ownScalars: true }, [256, 192, 256]],
  ])("under %j have scalars of %j bits", async (plan, bits) => {
    const curves = await run(["P-256", "DIK3-192", "B-163"], [], { ...plan, rounds: 0 });
    expect(curves.map((each) => each.bits)).toEqual(bits);
  });
});

describe("no table is timed after its eviction", () => {
  const combs = ["comb", "comb2", "tau-comb", "tau-comb2", "tau-comb2-lambda"];

  test("in a worker whose memory earlier runs have filled", async () => {
    for (let count = 0; count < 7; count++) curve("tiny-W97").G.precompute({ method: "comb2", w: 12 });
    const evicted = vi.spyOn(Multiplier.prototype, "withoutTable");
    const entrants = [{ name: "comb2", w: 12 }, ...["comb", "tau-comb2", "ladder"].map((name) => ({ name }))];
    await run(["K-163", "K-233", "B-163", "P-192"], [], { entrants, k: "2^1023 + 1", rounds: 0 });
    expect(evicted).not.toHaveBeenCalled();
  });

  test("more than fit are refused", async () => {
    await expect(run(["tiny-K7-a0", "tiny-K7-a1", "K-163"], combs, {}, 12)).rejects.toThrow("do not fit");
  });
});

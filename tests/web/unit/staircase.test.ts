import fc from "fast-check";
import { curve, recode, recodePair } from "scalarscope";
import { describe, expect, test } from "vitest";
import {
  cellAt,
  detours,
  dodge,
  hasDigit,
  layoutWalk,
  sumTex,
  ticks,
  windowOf,
} from "../../../web/figures/staircase/layout.ts";
import { staircaseTikz } from "../../../web/figures/staircase/tikz.ts";
import { modelPrices, weigh } from "../../../web/model/cost.ts";
import { methodRecord } from "../../../web/model/methods.ts";
import { chainOf, moveText, readOwnWalk, walkText } from "../../../web/model/ownWalk.ts";
import { optionsFor, runOf } from "../../../web/model/runs.ts";
import { rivalsOf, scoreOf } from "../../../web/views/staircase/costs.ts";
import { methodsOfKind } from "../../../web/views/staircase/state.ts";

const E = curve("P-256");
const scalars = fc.bigInt({ min: -(2n ** 80n), max: 2n ** 80n });
const seeded = { seed: 703, numRuns: 60 };
const worth = (walk: ReturnType<typeof layoutWalk>, row = 0) =>
  walk.reduce((sum, { x, y, digits }) => sum + BigInt(digits[row] ?? 0) * 2n ** BigInt(x) * 3n ** BigInt(y), 0n);

describe("the layout of a walk", () => {
  const walk = layoutWalk(recode(703n, { method: "hbtns" }));

  test("has the terms of Adikari, Dimitrov and Imbert's first example", () => {
    expect(walk.filter(hasDigit).map(({ x, y }) => [x, y])).toEqual([
      [0, 0],
      [1, 3],
      [3, 4],
    ]);
    expect(sumTex(walk)).toBe("2^{3}3^{4} + 2^{1}3^{3} + 1");
  });

  test("marks their route, up before left, only where the core takes another", () => {
    expect(detours(walk)).toEqual([
      [
        { x: 3, y: 4 },
        { x: 3, y: 3 },
        { x: 1, y: 3 },
      ],
    ]);
    expect(detours(layoutWalk(recode(2n ** 200n - 5n ** 70n, { method: "hbtf", w: 12 })))).toEqual([]);
  });

  test("finds the cell under a point, and none off the walk", () => {
    expect(cellAt(walk, { x: 1.9, y: 3.1 })?.column).toBe(4);
    for (const position of [
      { x: 3, y: 1 },
      { x: -1, y: 2 },
      { x: 9, y: 9 },
    ])
      expect(cellAt(walk, position)).toBeUndefined();
  });

  test.each(methodsOfKind(false))("puts %s's digits in cells that sum to k", (method) => {
    fc.assert(
      fc.property(scalars, (k) => worth(layoutWalk(recode(k, { method }))) === k),
      seeded,
    );
  });

  test("puts two scalars on one walk", () => {
    const joint = layoutWalk(recodePair(1225n, 723n, { method: "hbtjf" }));
    expect([worth(joint, 0), worth(joint, 1), joint.length, joint.filter(hasDigit).length]).toEqual([
      1225n,
      723n,
      8,
      3,
    ]);
  });

  test.each([
    ["hbtf", 12],
    ["hbtf", 18],
    ["hbtf", 216],
    ["wnaf", 4],
  ])("gives %s with w = %i a window that no digit falls short of", (method, w) => {
    const { width, height } = windowOf(methodRecord(method)?.windowModulus?.(w) ?? 1);
    expect(2 ** width * 3 ** height).toBe(method === "wnaf" ? 2 ** w : w);
    const digits = layoutWalk(recode(7n ** 90n, { method, w })).filter(hasDigit);
    for (const [index, { x, y }] of digits.slice(1).entries()) {
      expect(x - (digits[index]?.x ?? 0)).toBeGreaterThanOrEqual(width);
      expect(y - (digits[index]?.y ?? 0)).toBeGreaterThanOrEqual(height);
    }
  });
});

test("ticks are round, and labels do not pile up", () => {
  expect(ticks(-3, 4.5, 0.4)).toEqual([0, 1, 2, 3, 4]);
  expect(ticks(31, 100, 12)).toEqual([40, 60, 80, 100]);
  expect(
    dodge(
      [
        { x: 0, y: 0 },
        { x: 5, y: 2 },
        { x: 90, y: 1 },
      ],
      50,
      10,
      Number.POSITIVE_INFINITY,
    ).map(({ y }) => y),
  ).toEqual([0, 1, 10]);
});

test.each(["P-256", "B-233"])("on %s the price of each overlay is what a real run counts", (name) => {
  const on = curve(name);
  const prices = modelPrices(on.field);
  for (const second of [undefined, { l: 5n ** 100n, Q: on.G.multiplyUnsafe(2n ** 100n + 1n) }]) {
    const task = { curve: on, k: 7n ** 80n, P: on.G, second };
    for (const { name: method, operations, cost } of rivalsOf(task, { name: "", w: undefined })) {
      const { main, precompute } = runOf(task, optionsFor(on, method)).counts;
      expect(main, method).toMatchObject(operations);
      expect(cost.total, method).toBeCloseTo(weigh(main, prices) + weigh(precompute, prices));
    }
  }
});

describe("a user's own walk", () => {
  test("can retrace HBTNS", () => {
    const chain = recode(703n, { method: "hbtns" });
    expect(walkText(chain)).toBe("p2333p232");
    expect(chainOf(readOwnWalk("p2333p232", 703n))).toEqual(chain);
  });

  test.each(["2", "p2p2p2x", "p2333p2322", "p"])("refuses the moves %s from 703", (text) => {
    expect(() => readOwnWalk(text, 703n)).toThrow(/cannot be made from/);
  });

  test("never beats the optimum, which trying every walk confirms", () => {
    const everyCost = (text: string, k: bigint): number[] => {
      const walk = readOwnWalk(text, k);
      if (walk.legalMoves.length > 0) return walk.legalMoves.flatMap((move) => everyCost(text + moveText(move), k));
      expect(worth(layoutWalk(chainOf(walk)))).toBe(k);
      return [scoreOf(walk, k, E).spent];
    };
    for (const k of [2n, 3n, 47n, -101n, 703n]) {
      const start = scoreOf(readOwnWalk("", k), k, E);
      expect(Math.min(...everyCost("", k))).toBe(start.optimum);
      expect(scoreOf(readOwnWalk(start.bestEnding, k), k, E).spent).toBe(start.optimum);
    }
  });
});

test("labels that would sink through the floor stack up from it", () => {
  const labels = [95, 96, 97].map((y) => ({ x: 0, y }));
  expect(dodge(labels, 50, 10, 100).map(({ y }) => y)).toEqual([80, 90, 100]);
});

test("the TikZ key names the walk itself, before those laid over it", () => {
  const [walk = [], other = []] = ["hbtns", "binary"].map((method) => layoutWalk(recode(703n, { method })));
  const overlays = [{ label: "Double-and-add", walk: other }];
  const tikz = staircaseTikz({ walk, name: "HBTNS", overlays, grid: { width: 10, height: 5 }, direction: "up" });
  expect(tikz).toMatch(/\\textbf\{HBTNS\}.*Thin line: .*Double-and-add/);
});

// Adikari, Dimitrov and Imbert, "Hybrid Binary-Ternary Number System for Elliptic Curve Cryptosystems".
import { curve, recode, recodePair, trace, tracePair } from "scalarscope";
import { openStep, transitions } from "scalarscope-inspect";
import { describe, expect, test } from "vitest";
import { fieldOf } from "../reference/field.ts";
import { chainValue } from "../reference/group.ts";
import { modulusOf, randomIntegers } from "../support/curves.ts";

/** Most significant first, as the paper prints them. */
const printed = (list) => list.toReversed().join(" ");
const read = (text) => text.split(" ").map(Number).reverse();

describe("the worked examples", () => {
  test.each([
    [703n, { method: "hbtns" }, "1 0 0 1 0 0 0 1", "2 2 3 2 3 3 3 2"],
    [727n, { method: "hbtf", w: 12 }, "5 0 0 1 0 0 -5", "2 3 2 2 3 2 2"],
    [727n, { method: "hbtf", w: 18 }, "5 0 0 0 0 0 7", "2 3 3 2 2 2 2"],
    [727n, { method: "wnaf", w: 4 }, "3 0 0 0 -3 0 0 0 7", "2 2 2 2 2 2 2 2 2"],
    [727n, { method: "wnaf", w: 5 }, "1 0 0 0 0 -9 0 0 0 0 -9", "2 2 2 2 2 2 2 2 2 2 2"],
    [1225n, { method: "wnaf", w: 5 }, "1 0 0 0 0 -13 0 0 0 0 0 9", "2 2 2 2 2 2 2 2 2 2 2 2"],
    [723n, { method: "wnaf", w: 4 }, "3 0 0 0 -3 0 0 0 3", "2 2 2 2 2 2 2 2 2"],
  ])("%s by %o", (k, options, digits, bases) => {
    const chain = recode(k, options);
    expect([printed(chain.digits), printed(chain.bases)]).toEqual([digits, bases]);
  });

  test.each([
    ["hbtjf", "3 0 -1 0 0 0 0 1", "2 0 -2 0 0 0 0 3", "2 3 2 3 3 2 2 2"],
    ["rhbtjf", "1 -1 0 -1 0 0 0 0 1", "0 1 0 1 0 0 0 1 0", "2 3 3 3 3 2 2 2 3"],
    ["jsf", "1 0 1 0 -1 0 0 1 0 0 1", "1 0 -1 0 0 -1 0 -1 -1 0 -1", "2 2 2 2 2 2 2 2 2 2 2"],
  ])("1225 and 723 by %s", (method, ...rows) => {
    const { digits, bases } = recodePair(1225n, 723n, { method });
    expect([...digits, bases].map(printed)).toEqual(rows);
  });

  test("the printed bases of the HBTJF are one short, and fit the form that tries 3 first", () => {
    const { bases } = recodePair(1225n, 723n, { method: "hbtjf" });
    expect(bases.map((_, dropped) => printed(bases.toSpliced(dropped, 1)))).not.toContain("2 3 2 2 3 3 2");
    expect(chainValue(read("3 0 -1 0 0 0 0 1"), read("2 3 2 2 2 3 3 2"))).toBe(1225n);
  });
});

describe("the tables of points", () => {
  const { G } = curve("P-256");

  test.each([
    [6, []],
    [12, [5]],
    [18, [5, 7]],
    [24, [5, 7, 11]],
    [36, [5, 7, 11, 13, 17]],
  ])("%i-HBTF has the multiples coprime to 6", (w, beyond) => {
    expect(trace(G, 727n, { method: "hbtf", w }).table.map(({ multiple }) => Number(multiple))).toEqual([1, ...beyond]);
  });

  test("HBTJF has the 14 points of Table 2", () => {
    const pairs = ["1,1", "2,1", "3,1", "1,2", "3,2", "1,3", "2,3"].flatMap((pair) => [pair, pair.replace(",", ",-")]);
    const { table } = tracePair(G, 1225n, G.multiplyUnsafe(77n), 723n, { method: "hbtjf" });
    expect(table.map(({ multiple }) => String(multiple))).toEqual(["1,0", "0,1", ...pairs]);
  });
});

// The probabilities of base 3 and of a nonzero column; then length, base 2, base 3 and nonzero columns a bit.
describe.each([
  ["hbtns", undefined, 3 / 13, 5 / 13, [0.8811, 0.6777, 0.2033, 0.3389]],
  ["hbtf", 6, 3 / 7, 2 / 7, [0.7996, 0.4569, 0.3427, 0.2284]],
  ["hbtf", 12, 1 / 3, 2 / 9, [0.8368, 0.5579, 0.2789, 0.186]],
  ["hbtf", 18, 5 / 9, 2 / 9, [0.7547, 0.3354, 0.4193, 0.1677]],
  ["hbtf", 24, 3 / 11, 2 / 11, [0.8624, 0.6272, 0.2352, 0.1568]],
  ["hbtf", 36, 5 / 11, 2 / 11, [0.79, 0.4309, 0.3591, 0.1436]],
  ["hbtjf", undefined, 27 / 59, 24 / 59, [0.7888, 0.4278, 0.361, 0.3209]],
  ["rhbtjf", undefined, 441 / 1073, 568 / 1073, [0.8062, 0.4748, 0.3313, 0.4268]],
])("the densities of %s %s", (method, w, ofBase3, ofNonzero, perBit) => {
  test("from the recoder's Markov chain", () => {
    const { states } = transitions(method, w);
    let weights = states.map(() => 1 / states.length);
    for (let round = 0; round < 400; round++) {
      const after = weights.map((weight) => weight / 2);
      for (const [i, { next }] of states.entries()) for (const to of next) after[to] += weights[i] / 2 / next.length;
      weights = after;
    }
    const chance = (holds) => states.reduce((sum, state, i) => sum + (holds(state) ? weights[i] : 0), 0);
    expect(chance(({ base }) => base === 3)).toBeCloseTo(ofBase3, 10);
    expect(chance(({ digits }) => digits.some(Boolean))).toBeCloseTo(ofNonzero, 10);
  });

  test("from 400,000 random bits", () => {
    const random = randomIntegers(`${method} ${w}`);
    const sums = [0, 0, 0, 0];
    for (let i = 0; i < 50; i++) {
      const { digits, bases } = method.endsWith("jf")
        ? recodePair(random(8000), random(8000), { method })
        : recode(random(8000), { method, w });
      const rows = method.endsWith("jf") ? digits : [digits];
      for (const [at, base] of bases.entries()) {
        sums[0]++;
        sums[Number(base) - 1]++;
        if (rows.some((row) => row[at])) sums[3]++;
      }
    }
    for (const [i, sum] of sums.entries()) expect(sum / 400_000).toBeCloseTo(perBit[i], 2);
  });
});

describe("DIK3 curves", () => {
  test.each(["DIK3-192", "DIK3-384"])("%s has j = 0 and p + 1 points, so it is supersingular", (name) => {
    const E = curve(name);
    expect([E.weierstrass.parameters.a, E.n * E.h]).toEqual([0n, modulusOf(E) + 1n]);
  });

  test("the coordinates are x = X/Z² and y = Y/Z³, not X/Z and Y/Z²", () => {
    const E = curve("DIK3-256");
    const F = fieldOf(E);
    const { nodes, outputs } = openStep(E.G, 3n, { method: "hbtns" }, 1);
    const [X, Y, Z, ZZ] = outputs.map(({ node }) => nodes[node].value);
    const { x, y } = E.G.double().add(E.G);
    expect([F.div(X, ZZ), F.div(Y, F.mul(ZZ, Z)), ZZ]).toEqual([x, y, F.sqr(Z)]);
    expect(F.div(X, Z)).not.toBe(x);
  });
});

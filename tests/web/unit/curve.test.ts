import fc from "fast-check";
import { curve, defineCurve } from "scalarscope";
import { describe, expect, test } from "vitest";
import { lineThrough, pixelOf, pointsOf } from "../../../web/figures/points/plane.ts";
import { equationOf, realEquation } from "../../../web/model/modelRecords.ts";
import { distance, placeLabels, twoPanels } from "../../../web/ui/drawing/geometry.ts";
import { cycleOf, hopsToDraw, lineOfHop, MOST_REPEATS, repeatedly } from "../../../web/views/curve/hops.ts";
import { ringScale } from "../../../web/views/curve/layout.ts";
import { chord, mirror, outline, realSum, sampleCurve } from "../../../web/views/curve/realCurve.ts";

const PANEL = { left: 40, top: 30, width: 400, height: 380, rem: 16 };
const tenths = (min: number, max: number) => fc.integer({ min: 10 * min, max: 10 * max }).map((value) => value / 10);
const realCurves = fc.record({ a: tenths(-6, 6), b: tenths(-6, 9) });
const places = fc.record({ x: tenths(-3, 4), y: tenths(-7, 7) });

describe("over the reals", () => {
  test("the rule gives the known multiples of (2, 3) on y² = x³ + 1, which has order 6", () => {
    const E = { a: 0, b: 1 };
    const P = { x: 2, y: 3 };
    expect(chord(E, P, P)).toEqual({ slope: 2, third: { x: 0, y: -1 } });
    expect(chord(E, P, { x: 0, y: 1 })).toEqual({ slope: 1, third: { x: -1, y: 0 } });
    expect(chord(E, { x: -1, y: 0 }, { x: -1, y: 0 })).toBeUndefined();
    expect(chord(E, P, mirror(P))).toBeUndefined();
  });

  test("the outline is on the curve, and has an oval exactly when the discriminant is positive", () => {
    fc.assert(
      fc.property(realCurves, ({ a, b }) => {
        const discriminant = -(4 * a ** 3 + 27 * b ** 2);
        fc.pre(Math.abs(discriminant) > 1e-6);
        const runs = outline({ a, b });
        expect(runs.length).toBe(discriminant > 0 ? 2 : 1);
        expect(Math.max(...runs.flat().map(({ x, y }) => Math.abs(y * y - x ** 3 - a * x - b)))).toBeLessThan(1e-9);
      }),
    );
  });

  test("wherever P and Q are dropped, the third point is on the curve", () => {
    fc.assert(
      fc.property(realCurves, places, fc.option(places, { nil: undefined }), ({ a, b }, P, Q) => {
        const { x, y } = realSum(sampleCurve({ a, b }), P, Q).line?.third ?? {};
        fc.pre(x !== undefined && y !== undefined);
        expect(Math.abs(y * y - x ** 3 - a * x - b) / (1 + y * y)).toBeLessThan(1e-6);
      }),
    );
  });

  test.each([
    [-3, 2],
    [0, 0],
  ])("a = %d, b = %d is singular: it is drawn, but has no sum", (a, b) => {
    const { singular, line, samples } = realSum(sampleCurve({ a, b }), { x: -1, y: 2 }, { x: 2, y: 2 });
    expect([singular, line]).toEqual([true, undefined]);
    expect(samples.length).toBeGreaterThan(100);
  });
});

describe("over a finite field", () => {
  const small = defineCurve({ model: "weierstrass", p: 23n, a: 1n, b: 0n });
  const hessian = defineCurve({ model: "hessian", p: 17n, D: 2n });

  test.each([small, hessian, curve("tiny-W97")])("the drawn line meets P, Q and −(P + Q), and no other point", (E) => {
    const points = pointsOf(E);
    const wrong: string[] = [];
    for (const P of points.slice(1, 25)) {
      for (const Q of points) {
        const three = [P, Q, P.add(Q).negate()];
        // At a flex the three are one point, which fixes no direction.
        if (three.every((point) => point.equals(P))) continue;
        const strands = lineThrough(PANEL, three);
        for (const point of points.slice(1)) {
          const place = pixelOf(PANEL, E.field, point.coordinates);
          const met = strands.some(
            ([from, to]) => distance(from, place) + distance(place, to) - distance(from, to) < 1e-7,
          );
          if (met !== three.some((other) => other.equals(point))) wrong.push(`${P.coordinates} + ${Q.coordinates}`);
        }
      }
    }
    expect(wrong).toEqual([]);
  });

  test("all points are listed on small fields only", () => {
    expect(["tiny-W97", "tiny-K7-a1", "P-521"].map((name) => pointsOf(curve(name)).length)).toEqual([107, 142, 0]);
  });

  test("the cycle of a point is its own order, not the base point's", () => {
    expect(cycleOf(curve("tiny-K7-a0").point(0n, 1n)).length).toBe(2n);
    expect(cycleOf(curve("tiny-K7-a0").G).length).toBe(29n);
    expect(cycleOf(curve("P-521").identity).length).toBe(1n);
  });

  test("adding again and again goes either way, and gives up on a long way", () => {
    const { G, n } = curve("tiny-W97");
    expect(repeatedly(G, -2n).map(({ kind, multiple, point }) => [kind, multiple, point])).toEqual([
      ["load", -1n, [0n, 54n, 1n]],
      ["subtract", -2n, [61n, 42n, 1n]],
    ]);
    expect(repeatedly(G, n).at(-1)?.point).toEqual([0n, 1n, 0n]);
    expect(repeatedly(G, 0n)).toEqual([]);
    expect(repeatedly(G, 2n ** 500n)).toHaveLength(MOST_REPEATS);
  });

  test.each([9n, -9n])("the three points of each hop to %d·P sum to the identity", (k) => {
    const { G } = curve("tiny-W97");
    const hops = repeatedly(G, k);
    const sums = hops.slice(1).map((hop, index) => lineOfHop(G, hops[index], hop).reduce((sum, R) => sum.add(R)));
    expect(sums.map((sum) => sum.isIdentity)).toEqual(Array(8).fill(true));
  });
});

test("equations are written as a person would", () => {
  expect(["tiny-W97", "tiny-K7-a0", "tiny-DIK3-1009", "tiny-Hessian-107", "P-256"].map(curve).map(equationOf)).toEqual([
    "y^2 = x^3 − 3x + 6",
    "y^2 + xy = x^3 + 1",
    "y^2 = x^3 + 12(x + 1)^2",
    "x^3 + y^3 + 1 = 16xy",
    "y^2 = x^3 − 3x + b",
  ]);
  expect(realEquation({ a: -1, b: 0 })).toBe("y^2 = x^3 − x");
});

test("a small ring turns evenly with additions, and a large one with doublings", () => {
  expect([0n, 3n, 15n, -3n].map(ringScale(12n).turnOf)).toEqual([0, 0.25, 0.25, -0.25]);
  const { turnOf } = ringScale(2n ** 1200n);
  expect(turnOf(2n ** 300n)).toBeCloseTo(0.25);
  expect(turnOf(2n ** 1200n)).toBe(0);
});

test("a short way is drawn whole, and a long one only by its latest hops", () => {
  expect(hopsToDraw(4, 1)).toEqual([0, 1, 2, 3]);
  expect(hopsToDraw(800, 3)).toEqual([0, 1, 2]);
  expect([hopsToDraw(800, 400).length, hopsToDraw(800, 400).at(-1), hopsToDraw(800, 0).at(-1)]).toEqual([12, 399, 799]);
});

test("names of crowded points never overlap", () => {
  const labels = ["P", "Q", "R", "P + Q"].map((text, index) => ({ text, at: { x: 200 + index, y: 200 } }));
  const placed = placeLabels(labels, PANEL, []);
  expect(placed).toHaveLength(4);
  for (const [index, a] of placed.entries()) {
    for (const b of placed.slice(index + 1)) {
      const apart = Math.abs(a.centre.x - b.centre.x) >= a.reach + b.reach || Math.abs(a.centre.y - b.centre.y) >= 16;
      expect(apart, `${a.text} and ${b.text}`).toBe(true);
    }
  }
});

test("the panels stand side by side on a laptop, and stack on a phone", () => {
  const [left, right] = twoPanels({ width: 950, height: 450, rem: 16 });
  expect(right.left).toBeGreaterThan(left.left + left.width);
  const [upper, lower] = twoPanels({ width: 334, height: 648, rem: 16 });
  expect(lower.top).toBeGreaterThan(upper.top + upper.height);
});

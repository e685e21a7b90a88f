// Smart, "The Hessian Form of an Elliptic Curve".
import { curve, defineCurve, trace } from "scalarscope";
import { formulaOf, hessianDerivation, schedule } from "scalarscope-inspect";
import { describe, expect, test } from "vitest";
import { fieldOf } from "../reference/field.ts";
import { present } from "../support/curves.ts";
import { wholeGroup } from "../support/whole-group.ts";

describe("the example curve", () => {
  const printedPoint = [
    0x4763cfbc4340674b749e57887850e92c9b6bedf58eedc3bfn,
    0x14a96a1e53dcc3e73cfb22b80e8658ce0d6d8e82ed2aec7dn,
  ] as const;
  const E = defineCurve({
    model: "binary",
    poly: (1n << 191n) | (1n << 9n) | 1n,
    a: 1n,
    b: 0x4de3965e00f2a1c6c9750156a6fefbe5eef780bf3ef20e48n,
    G: printedPoint,
    n: 3138550867693340381917894711648254768837315541933943803842n / 6n,
    h: 6n,
  });

  test("the printed point of order 3 has the large prime order", () => {
    expect([E.G.multiplyUnsafe(3n).isIdentity, E.G.multiplyUnsafe(E.n).isIdentity]).toEqual([false, true]);
  });

  test("the true point of order 3 gives the printed D", () => {
    const { order3, a1, a3 } = hessianDerivation(E);
    expect([order3.x, a1, a3]).toEqual([0x665dde483ee9b618357325c85666c1f9241d19d45e76d8e3n, 1n, order3.x]);
    expect(E.hessian?.parameters.D).toBe(0x16a4c7c2030fad1380abf8c2d47dc3e0c20af62f6edd06a7n);
  });

  test("the printed Hessian point is the G of Hessian-191", () => {
    const H = curve("Hessian-191");
    const P = H.point(
      0x52fd0ce78d0651b4f66d2f4e12e170ca3e429f6a06433b22n,
      0x1beca50368403f3d13173968082b035397c77830a9d90e5dn,
      0x2b08f7c0ccac86151aa6fecabdd2d052bd60924f28a6a78en,
    );
    expect([P.equals(H.G), P.multiplyUnsafe(E.n, { method: "binary-rtl" }).isIdentity]).toEqual([true, true]);
  });
});

test("the map works where a1 = 0, and the paper's divides by zero", () => {
  const E = defineCurve({ model: "weierstrass", p: 23n, a: 0n, b: 4n });
  const F = fieldOf(E);
  const { a1, a3 } = hessianDerivation(E);
  const delta = F.of(-27n * a3);
  const mu = F.div(F.add(F.pow(F.of(-27n * a3 * delta ** 2n - delta ** 3n), (2n * 23n - 1n) / 3n), delta), 3n);
  expect([a1, F.of(3n * mu - delta)]).toEqual([0n, 0n]);

  const { oracle, all, imageOf } = wholeGroup(present(E.hessian));
  for (const p of all) {
    const [x, y, z] = imageOf(p).coordinates;
    expect(F.of(x ** 3n + y ** 3n + z ** 3n - present(E.hessian?.parameters.D) * x * y * z)).toBe(0n);
    for (const q of all)
      expect(
        imageOf(p)
          .add(imageOf(q))
          .equals(imageOf(oracle.add(p, q))),
      ).toBe(true);
  }
});

describe("schedules", () => {
  const roundsOf = (E, name, lanes) => schedule(formulaOf(E, name), lanes).rounds.map((round) => round.length);

  test.each(["Hessian-191", "Hessian-256"])(
    "on %s three lanes are full for 4 rounds of an addition and 3 of a doubling",
    (name) => {
      expect([roundsOf(curve(name), "add", 3), roundsOf(curve(name), "double", 3)]).toEqual([
        [3, 3, 3, 3],
        [3, 3, 3],
      ]);
    },
  );

  test("the Jacobian doubling cannot do better than 4 rounds, however many lanes there are", () => {
    expect([3, 100].map((lanes) => roundsOf(curve("P-256"), "double", lanes).length)).toEqual([4, 4]);
  });

  const models = [
    curve("P-256"),
    curve("DIK3-256"),
    curve("B-233"),
    present(curve("B-233").huff),
    curve("Hessian-191"),
  ];

  test.each(models)("every formula of $name, on any number of lanes, waits for its operands", (E) => {
    for (const name of ["double", "triple", "add", "mixedAdd", "addSubtract", "negate"] as const) {
      const formula = formulaOf(E, name);
      const products = formula.nodes.flatMap(({ op }, node) => (["mul", "mulFixed", "sqr"].includes(op) ? node : []));
      for (const lanes of [1, 2, 3, 4, 5, 6, 40]) {
        const { rounds } = schedule(formula, lanes);
        const done = new Set();
        const isKnown = (node) =>
          products.includes(node) ? done.has(node) : formula.nodes[node].operands.every(isKnown);
        for (const round of rounds) {
          expect(round.length <= lanes && round.every((node) => formula.nodes[node].operands.every(isKnown))).toBe(
            true,
          );
          for (const node of round) done.add(node);
        }
        expect(rounds.flat().sort((a, b) => a - b)).toEqual(products);
      }
    }
  });
});

test("binary-rtl doubles P itself, whatever the sum is doing", () => {
  const { steps } = trace(curve("Hessian-191").G, 22n, { method: "binary-rtl" });
  expect(steps.map(({ kind, multiple }) => `${kind} ${multiple}`)).toEqual([
    "double 2",
    "load 2",
    "double 4",
    "add 6",
    "double 8",
    "double 16",
    "add 22",
  ]);
});

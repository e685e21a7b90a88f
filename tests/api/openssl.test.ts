import { curve } from "scalarscope";
import { knownPointMultiplier } from "scalarscope-inspect";
import { describe, expect, test } from "vitest";
import { modulo } from "../reference/group.ts";
import {
  everyOption,
  label,
  multiplier,
  nistNames,
  opensslMultiple,
  randomIntegers,
  Tally,
} from "../support/curves.ts";

describe.each(nistNames)("%s beside node:crypto", (name) => {
  const E = curve(name);
  const random = randomIntegers(name);
  const scalar = () => (random(600) % (E.n - 1n)) + 1n;
  const [p, q] = [scalar(), scalar()];
  const [P, Q] = [p, q].map((k) => E.decode(opensslMultiple(name, k)));
  const expected = (k) => opensslMultiple(name, modulo(k, E.n));

  test("kP, by every method and window", () => {
    const tally = new Tally();
    for (const options of everyOption(E, "single", "fixed")) {
      const k = scalar();
      tally.same(multiplier(P, options)(k).toHex(), expected(k * p), () => `${k} by ${label(options)}`);
    }
    tally.assert();
  });

  test("kP + lQ, by every method and window, with P new or known", () => {
    const tally = new Tally();
    for (const options of everyOption(E, "double")) {
      const known = knownPointMultiplier(P, options);
      for (const [k, l, R, r] of [
        [scalar(), -scalar(), Q, q],
        [-scalar(), scalar(), E.G, 1n],
      ] as const) {
        const sums = [P.mulAddUnsafe(k, R, l, options).toHex(), known(k, R, l).toHex()];
        tally.same(sums, Array(2).fill(expected(k * p + l * r)), () => `${k}, ${l} by ${label(options)}`);
      }
    }
    tally.assert();
  });

  test("the defaults, before and after G has its tables", () => {
    for (let i = 0; i < 25; i++) {
      const k = scalar();
      expect([E.G.multiply(k).toHex(), E.G.multiplyUnsafe(k).toHex()]).toEqual(Array(2).fill(expected(k)));
      expect([P.multiply(k).toHex(), P.multiplyUnsafe(k).toHex()]).toEqual(Array(2).fill(expected(k * p)));
    }
  });

  // Near 0 and n, the last addition of a windowed method meets equal or opposite points.
  test("multiply, on the scalars around 0 and n", () => {
    const tally = new Tally();
    for (let k = -34n; k <= 34n; k++) {
      const products = [E.G.multiply(k), P.multiply(E.n + k)].map((R) => R.toHex());
      tally.same(products, k ? [expected(k), expected(k * p)] : ["00", "00"], () => `${k}`);
    }
    tally.assert();
  });

  test("the group law and the encodings", () => {
    expect([P.add(Q), P.subtract(Q), P.double(), P.negate()].map((R) => R.toHex())).toEqual(
      [p + q, p - q, 2n * p, -p].map(expected),
    );
    for (const [R, r] of [
      [P, p],
      [P.negate(), E.n - p],
    ] as const) {
      expect(R.toHex({ compressed: true })).toBe(opensslMultiple(name, r, "compressed"));
      for (const format of ["compressed", "hybrid"] as const)
        expect(E.decode(opensslMultiple(name, r, format)).equals(R)).toBe(true);
    }
  });
});

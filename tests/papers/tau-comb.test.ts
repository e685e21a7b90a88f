// Hanser and Wagner, "Speeding Up the Fixed-Base Comb Method for Faster Scalar Multiplication on Koblitz Curves".
import { curve, recode, trace } from "scalarscope";
import { expect, test } from "vitest";
import { groupOf, tauValue } from "../reference/group.ts";
import { degreeOf, opensslMultiple, randomIntegers } from "../support/curves.ts";

test.each([
  ["K-163", "1011"],
  ["K-233", "111"],
])("Algorithm 2 ends on negative numbers: on %s, -1 is %s", (name, digits) => {
  const E = curve(name);
  expect(
    recode(E.n - 1n, { method: "tau", curve: E })
      .digits.toReversed()
      .join(""),
  ).toBe(digits);
});

test("reduction modulo δ halves the length", () => {
  const E = curve("K-233");
  const lengthOf = (reduce) => recode(E.n / 3n, { method: "tau", curve: E, reduce }).digits.length;
  expect(lengthOf(true)).toBeLessThanOrEqual(235);
  expect(lengthOf(false)).toBeGreaterThan(455);
});

test.each([
  ["K-163", 8, 0, 3],
  ["K-233", 8, 0.109, 2],
  ["K-283", 6, 0.103, 2],
  ["K-409", 8, 0.109, 2],
  ["K-571", 6, 0.109, 2],
])("on %s with w = %i, d = ⌈t/w⌉ would drop digits of a share %f of the scalars", (name, w, share, beyond) => {
  const E = curve(name);
  const random = randomIntegers(name);
  const room = w * Math.ceil(E.n.toString(2).length / w);
  const forms = Array.from({ length: 3000 }, () => random(700) % E.n).map(
    (k) => [k, recode(k, { method: "tau", curve: E }).digits.length] as const,
  );
  const tooLong = forms.filter(([, length]) => length > room);
  expect(Math.abs(tooLong.length / forms.length - share)).toBeLessThan(0.02);
  expect(Math.max(...forms.map(([, length]) => length))).toBeLessThanOrEqual(degreeOf(E) + beyond);

  const table = E.G.precompute({ method: "tau-comb", w });
  expect(recode(1n, { method: "tau-comb", w, curve: E }).digits).toHaveLength(Math.ceil((degreeOf(E) + 3) / w));
  for (const [k] of tooLong.slice(0, 20)) expect(table.multiplyUnsafe(k).toHex()).toBe(opensslMultiple(name, k));
});

test("reduction modulo δ is wrong outside the subgroup, where the library reduces modulo τ^m - 1", () => {
  const E = curve("K-163");
  const { add, multiply, frobenius } = groupOf(E);
  const R = E.G.add(E.point(0n, 1n));
  const k = E.n + 2n;
  const [r0, r1] = tauValue(recode(k, { method: "tau", curve: E }).digits, 1n);
  const expected = multiply(R.coordinates, k);
  expect(add(multiply(R.coordinates, r0), multiply(frobenius(R.coordinates), r1))).not.toEqual(expected);
  for (const method of ["tnaf", "wtnaf", "tau-comb", "tau-comb2"])
    expect(R.multiplyUnsafe(k, { method }).coordinates).toEqual(expected);
});

test("the τ-comb has a Frobenius map wherever the comb has a doubling, and a second table halves either", () => {
  const E = curve("K-233");
  const k = randomIntegers("comb")(231);
  const main = (method) => trace(E.G, k, { method, w: 8 }).counts.main;
  expect(main("comb")).toMatchObject({ double: 28, frobenius: 0 });
  expect(main("tau-comb")).toMatchObject({ double: 0, frobenius: 29 });
  expect(main("comb2")).toMatchObject({ double: 14, frobenius: 0 });
  expect(main("tau-comb2")).toMatchObject({ double: 0, frobenius: 14 });
});

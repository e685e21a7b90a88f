// The tiny curves, whole, against the affine oracle.
import { curve } from "scalarscope";
import { allPoints } from "scalarscope-inspect";
import { describe, expect, test } from "vitest";
import { everyMethod, everyOption, modelsOf, randomIntegers, Tally, tinyNames } from "../support/curves.ts";
import { checkMultiples, checkPairs, range, wholeGroup } from "../support/whole-group.ts";

describe.each(tinyNames.flatMap((name) => modelsOf(curve(name))))("$name", (E) => {
  const random = randomIntegers(E.name);
  const size: bigint = E.n * E.h;
  const isBuiltIn = tinyNames.includes(E.name);

  test("the points, and the sum of every two", () => {
    const { oracle, all, imageOf } = wholeGroup(E);
    const inG = new Set(oracle.cycle(E.G.to(E.model === "dik3" ? E : E.weierstrass).coordinates).map(String));
    const tally = new Tally();
    expect(new Set(all.map((point) => String(imageOf(point).coordinates))).size).toBe(Number(size));
    expect(
      allPoints(E)
        .map((P) => P.toHex())
        .sort(),
    ).toEqual(all.map((point) => imageOf(point).toHex()).sort());
    for (const p of all) {
      const P = imageOf(p);
      const back = [E.point(...P.coordinates), E.decode(P.toBytes()), E.decode(P.toHex({ compressed: true }))];
      tally.same(
        [P.isIdentity, P.inSubgroup(), ...back.map((R) => R.equals(P))],
        [!p[2], inG.has(String(p)), true, true, true],
        () => `${p}`,
      );
      tally.same(P.negate().coordinates, imageOf(oracle.negate(p)).coordinates, () => `-(${p})`);
      for (const q of size > 500n && !isBuiltIn ? [p, oracle.negate(p), all[1]] : all) {
        tally.same(P.add(imageOf(q)).coordinates, imageOf(oracle.add(p, q)).coordinates, () => `(${p}) + (${q})`);
      }
    }
    tally.assert();
  });

  // The DIK3 curve has a million pairs of a point and a scalar: one method takes them all, and the others a share.
  test("every point times every scalar, by every method", () => {
    const stride = size > 500n ? 52 : isBuiltIn ? 1 : 3;
    checkMultiples(E, everyMethod(E, "single", "fixed"), (order) => range(0n, order), stride);
    if (size > 500n && isBuiltIn) checkMultiples(E, [{ method: "hbtf", w: 6 }], (order) => range(0n, order));
  });

  test("every point times negative and long scalars, at every window", () => {
    const options = everyOption(E, "single", "fixed");
    const isHuge = ({ w = 0, method }) => method.includes("comb") && w > 8;
    const scalars = (order) => [-1n, -order, size + 1n, random(12), -random(70)];
    checkMultiples(
      E,
      options.filter((each) => !isHuge(each)),
      scalars,
      size > 500n ? 5 : 1,
    );
    checkMultiples(E, options.filter(isHuge), scalars, Math.ceil(Number(size) / 8));
  });

  test("pairs, by every method and window", () => checkPairs(E, everyOption(E, "double"), 400, random));
});

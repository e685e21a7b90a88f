import { curve, curveNames } from "scalarscope";
import { expect, test } from "vitest";
import { curveFamilies, readCurve, specTextsOf } from "../../../web/inputs/curves.ts";
import { IDEAS } from "../../../web/inputs/methodIdeas.ts";
import { knownMethods } from "../../../web/inputs/methods.ts";
import { pointText, readPoint } from "../../../web/inputs/point.ts";
import { attempt } from "../../../web/state/attempt.ts";

test("the picker lists every built-in curve once", () => {
  expect(
    curveFamilies()
      .flatMap(({ names }) => names)
      .sort(),
  ).toEqual([...curveNames].sort());
});

test("every method of the core has a label and a sentence", () => {
  for (const { name } of [...curve("K-163").methods, ...curve("B-163").methods]) expect(knownMethods).toContain(name);
  expect(Object.keys(IDEAS)).toEqual(knownMethods);
});

test.each(["tiny-W97", "tiny-K7-a0", "tiny-DIK3-1009", "tiny-Hessian-107", "P-256", "K-233"])(
  "the editor's starting point for %s describes that curve",
  (name) => {
    const [own, builtIn] = [readCurve(JSON.stringify(specTextsOf(name))), curve(name)];
    expect([own.field, own.parameters, own.n * own.h]).toEqual([
      builtIn.field,
      builtIn.parameters,
      builtIn.n * builtIn.h,
    ]);
  },
);

test.each([
  '{"model":"weierstrass","p":97,"a":0,"b":0}',
  '{"model":"weierstrass","p":"91","a":1,"b":1}',
  '{"model":"weierstrass","p":97,"a":1.5,"b":1}',
  '{"model":"weierstrass","p":97,"a":null,"b":1}',
  '{"model":"weierstrass","p":[97],"a":1,"b":1}',
  '{"model":"weierstrass","p":97,"a":2,"b":3,"G":5}',
  '{"model":"weierstrass","p":97',
  '{"model":{},"__proto__":1}',
  "{}",
  "P-257",
])("the curve %s is refused with a reason", (text) => {
  expect(attempt(() => readCurve(text)).problem).toMatch(/\w+ \w+/);
});

test.each(["tiny-W97", "K-163", "tiny-Hessian-107"])("every way of writing a point of %s gives that point", (name) => {
  const E = curve(name);
  const P = E.G.double().add(E.G);
  for (const text of [
    "3G",
    "3 * g",
    "(n + 3)G",
    pointText(P),
    `${P.x},${P.y}`,
    `${P.x} ${P.y}`,
    `(${P.x} : ${P.y} : 1)`,
    `x = ${P.x}, y = ${P.y}`,
    `x =0x${P.x?.toString(16)}y =0x${P.y?.toString(16)}`,
    "[3]G",
    P.toHex().replace(/..\B/g, "$&:"),
    P.toHex(),
    P.toHex({ compressed: true }),
  ]) {
    expect(readPoint(text, E).value.equals(P), text).toBe(true);
  }
  expect(readPoint("-G", E).value.equals(E.G.negate())).toBe(true);
  expect(readPoint(pointText(E.identity), E).value.isIdentity).toBe(true);
});

test.each(["G+G", "G + 2G", "(1)", "(1, 2, 3, 4)"])("%s is told what a point may be", (text) => {
  expect(attempt(() => readPoint(text, curve("tiny-W97"))).problem).toContain("5G");
});

test("a view of two models takes a point's coordinates in either", () => {
  const E = curve("Hessian-191");
  const text = pointText(E.G.to(E.weierstrass));
  expect(readPoint(text, E, [E, E.weierstrass]).value.equals(E.G)).toBe(true);
  expect(attempt(() => readPoint(text, E)).problem).toContain("not on");
  expect(attempt(() => readPoint("(5, 7)", E, [E, E.weierstrass])).problem).toContain("not on Hessian-191");
});

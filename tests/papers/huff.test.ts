// Gsenger and Hanser, "Improving the Efficiency of Elliptic Curve Scalar Multiplication Using Binary Huff Curves".
// Each misprint is evaluated here as printed, beside the corrected formula and the library.
import { type Coordinates, type Curve, type CurveParameters, curve } from "scalarscope";
import { allPoints, type Formula, huffDerivation, huffStages } from "scalarscope-inspect";
import { describe, expect, test } from "vitest";
import { fieldOf } from "../reference/field.ts";
import { nistNames, present } from "../support/curves.ts";

const BINARY = nistNames.filter((name) => !name.startsWith("P"));
const outputsOf = ({ nodes, outputs }: Formula) =>
  Object.fromEntries(outputs.map(({ name, node }) => [name, nodes[node].value]));

const huffOf = (E: Curve) => present(E.huff);
const parametersOf = (E: Curve) => E.parameters as Required<CurveParameters>;

describe("Tables 1 and 2", () => {
  test("the column f", () => {
    const sizes = [163, 233, 283, 409, 571].flatMap((m) => [`B-${m}`, `K-${m}`]);
    expect(sizes.map((name) => Number(huffOf(curve(name)).parameters.f))).toEqual([6, 6, 3, 2, 3, 2, 9, 2, 15, 2]);
  });

  test.each([
    ["B-163", 0x253f3c45a6d779b47e63758c35336f0679b42f4c0n, 0x4058c6f9ae170f30f3ec9def6b2ddf2a28f0c0872n],
    ["K-163", 0x20000000000000000000000000000000000000033n, 0x4058c6f9ae170f30f3ec9def6b2ddf2a28f0c0872n],
    [
      "B-233",
      0x115b7c737bec7a5cc19212911c2bd03cadb9a29ddf9b1dc64b8b3550fb3n,
      0xe7b4bcdb4af3163783507af91971d49927298e32e548d55b3a0b602a42n,
    ],
    [
      "K-233",
      0x1e5ff5c884156aaebbd38370425882dff04f04ba05a7f4074082385c149n,
      0xb1ce7164613a37fed984a32b18d265ada947ed207757d373d4e139835an,
    ],
  ])("the row of %s", (name, b, s) => expect(huffOf(curve(name)).parameters).toMatchObject({ a: 1n, b, s }));

  test.each(BINARY)("the parameters of %s meet their conditions", (name) => {
    const E = curve(name);
    const F = fieldOf(E);
    const { a, b, f, s } = parametersOf(huffOf(E));
    const mu = F.mul(a ^ b, f);
    expect(F.pow(F.div(F.mul(a, b), F.sqr(mu)), 4n)).toBe(E.parameters.b);
    expect(F.sqr(s) ^ s).toBe(parametersOf(E).a ^ F.inv(F.sqr(f)));
  });
});

describe.each(["B-163", "K-233"])("the misprints, on %s", (name) => {
  const E = curve(name);
  const F = fieldOf(E);
  const { a, b, f } = parametersOf(huffOf(E));
  const P = huffOf(E).G.multiplyUnsafe(703n);
  const [x, y] = P.coordinates;
  const w = F.mul(x, y);

  test("γ in (7) lacks f²", () => {
    const doubled = (gamma) => F.div(F.mul(gamma, F.sqr(w)), F.pow(1n ^ w, 4n));
    const printed = F.div(F.sqr(a ^ b), F.mul(a, b));
    const [x2, y2] = P.double().coordinates;
    expect(doubled(printed)).not.toBe(F.mul(x2, y2));
    expect(doubled(F.mul(F.sqr(f), printed))).toBe(F.mul(x2, y2));
    expect(huffDerivation(E).gamma).toBe(F.mul(F.sqr(f), printed));
  });

  test("the inverse (5) has βx for βy, and lacks b/a and a/b", () => {
    const [alpha, beta] = [b, a].map((c) => F.div(a ^ b, F.mul(c, f)));
    const [ax, by, bx] = [F.mul(alpha, x) ^ 1n, F.mul(beta, y) ^ 1n, F.mul(beta, x) ^ 1n];
    const [first, second] = [F.div(F.mul(y, ax), by), F.div(F.mul(x, by), ax)];
    const negative = E.G.multiplyUnsafe(-703n).to(E.huff).coordinates;
    expect([first, F.div(F.mul(x, bx), ax), 1n]).not.toEqual(negative);
    expect([first, second, 1n]).not.toEqual(negative);
    expect([F.mul(F.div(b, a), first), F.mul(F.div(a, b), second), 1n]).toEqual(negative);
    expect(P.negate().coordinates).toEqual(negative);
  });

  test("the y-recovery of section 2.1 is wrong", () => {
    const [u, v] = E.G.coordinates;
    const [low, high] = [703n, 704n].map((k) => E.G.multiplyUnsafe(k, { method: "naf" }));
    const [Z1, Z2] = [5n, 9n];
    const [X1, X2] = [F.mul(present(low.x), Z1), F.mul(present(high.x), Z2)];
    const [first, second, ZZ] = [X1 ^ F.mul(u, Z1), X2 ^ F.mul(u, Z2), F.mul(Z1, Z2)];
    const bracket = F.mul(first, second) ^ F.mul(F.sqr(u) ^ v, ZZ);
    expect(v ^ F.div(F.mul(second, bracket), F.mul(u, ZZ))).not.toBe(low.y);
    expect(v ^ F.div(F.mul(first, bracket), F.mul(F.mul(u, Z1), ZZ))).toBe(low.y);
    expect(E.G.multiplyUnsafe(703n, { method: "ladder" }).y).toBe(low.y);
  });
});

describe.each(["tiny-K7-a1", "tiny-K7-a0"])("the exceptional points of %s", (name) => {
  const E = curve(name);
  const F = fieldOf(E);
  const { a, b, f } = parametersOf(huffOf(E));
  const { mu, delta } = huffDerivation(E);
  const trips = allPoints(E).map((P) => ({ P, ...huffStages(P) }));

  test("the four maps take every point there and back", () => {
    for (const { P, theta, phi, psi, omega } of trips) {
      expect([phi.point, psi.point, omega.point]).toEqual([P.to(E.huff).coordinates, theta.point, P.coordinates]);
    }
  });

  test("Φ at the six points where its formula fails", () => {
    const [alpha, beta] = [b, a].map((c) => F.div(a ^ b, F.mul(c, f)));
    const [aa, bb] = [F.sqr(a), F.sqr(b)];
    const image = (...point) => trips.find(({ theta }) => String(theta.point) === String(point))?.phi.point;
    expect(image(0n, 1n, 0n)).toEqual([0n, 0n, 1n]);
    expect(image(0n, 0n, 1n)).toEqual([F.div(a, b), 1n, 0n]);
    expect(image(bb, 0n, 1n)).toEqual([1n, 0n, 0n]);
    expect(image(aa, F.mul(mu, aa), 1n)).toEqual([0n, 1n, 0n]);
    expect(image(aa, 0n, 1n)).toEqual([F.inv(alpha), beta, 1n]);
    expect(image(bb, F.mul(mu, bb), 1n)).toEqual([alpha, F.inv(beta), 1n]);
  });

  test("the printed conversion to (W : Z) is (δ : u), but (0 : 0) at four points", () => {
    const converted = trips
      .slice(1)
      .map(({ P, printedShortcut }) => [present(P.x), outputsOf(printedShortcut)] as const);
    expect(converted.filter(([, { X3, Z3 }]) => !X3 && !Z3)).toHaveLength(4);
    expect(converted.filter(([u, { X3, Z3 }]) => F.mul(X3, u) !== F.mul(Z3, delta))).toEqual([]);
  });

  test("at (1 : 0 : 0) and (0 : 1 : 0), where XY : Z² is 0 : 0, w is a : b and b : a", () => {
    const w = (...point: Coordinates) =>
      F.div(
        delta,
        present(
          huffOf(E)
            .point(...point)
            .to(E).x,
        ),
      );
    expect([w(1n, 0n, 0n), w(0n, 1n, 0n)]).toEqual([F.div(a, b), F.div(b, a)]);
  });

  test("the ladder takes k = 0 and n - 1, the identity, and the point of order 2", () => {
    const T = E.point(0n, 1n);
    const cases = [
      [E.G, 0n, E.identity],
      [E.G, E.n - 1n, E.G.negate()],
      [E.identity, 5n, E.identity],
      [T, 5n, T],
      [T, 6n, E.identity],
    ] as const;
    for (const [P, k, product] of cases)
      expect(P.multiplyUnsafe(k, { method: "huff-ladder" }).coordinates).toEqual(product.coordinates);
  });
});

test("on eight NIST curves the subgroup has a point at infinity, so the addition is not complete there", () => {
  const having = (...point: Coordinates) =>
    BINARY.filter((name) =>
      huffOf(curve(name))
        .point(...point)
        .inSubgroup(),
    );
  expect(having(1n, 0n, 0n).sort()).toEqual(["B-163", "B-233", "B-283", "B-409", "K-163", "K-283"]);
  expect(having(0n, 1n, 0n).sort()).toEqual(["B-571", "K-409"]);
});

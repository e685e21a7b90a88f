import { curve, defineCurve } from "scalarscope";
import { arithmeticOf, hessianDerivation } from "scalarscope-inspect";
import { attempt } from "../../../model/query.ts";
import { at, failingThenRight, gives, hex, present } from "../checks.ts";
import type { Claim } from "../claim.ts";
import { EXAMPLE } from "./example.ts";

export const MISPRINTS: readonly Claim[] = [
  {
    id: "hessian-order",
    source: "Point of order 3",
    statement: "Section 3.1’s point (x₃, y₃) has order 3, and leads to the printed D.",
    basis: "misprint",
    compute() {
      const E = curve("Hessian-191").weierstrass;
      const { add, mul, sqr, div, pow } = arithmeticOf(E.field);
      // Section 3 in characteristic two, where 3 = 27 = 1, with a1 = 1 and a3 = x3.
      function constantFrom(a3: bigint): bigint {
        const delta = add(1n, a3);
        const mu = add(pow(mul(sqr(delta), add(a3, delta)), (2n ** 192n - 1n) / 3n), delta);
        return div(add(mu, delta), mu);
      }
      const points = { "As printed": E.point(EXAMPLE.x3, EXAMPLE.y3), Corrected: hessianDerivation(E).order3 };
      return {
        checks: Object.entries(points).flatMap(([row, P]) => [
          gives(at(row, "x of 3P"), hex(P.multiplyUnsafe(3).x), hex(null)),
          gives(at(row, "D"), hex(constantFrom(present(P.x))), hex(EXAMPLE.D)),
        ]),
        why: `The printed point has order q. The one that gives the printed D has x₃ = ${hex(points.Corrected.x)}.`,
      };
    },
  },
  {
    id: "hessian-map",
    source: "The map",
    statement: "Section 3’s change of variables applies to every curve with a point of order 3, if q ≡ 2 mod 3.",
    basis: "misprint",
    compute() {
      // Y² + 27Y = X³, and a point of it.
      const [p, a3, X, Y] = [107n, 27n, 5n, 19n];
      const { add, sub, mul, sqr, div, pow } = arithmeticOf({ kind: "prime", p });
      const minus = (value: bigint) => sub(0n, value);
      const delta = minus(mul(27n, a3));
      const cube = minus(mul(sqr(delta), add(mul(27n, a3), delta)));
      const mu = div(add(pow(cube, (2n * p - 1n) / 3n), delta), 3n);
      const D = div(mul(3n, sub(mu, delta)), mu);

      const lands = "a point of the Hessian curve";
      const printed = sub(mul(3n, mu), delta) === 0n ? "a division by zero" : lands;
      const [x, y, z] = [add(mul(add(D, 3n), X), Y, a3), minus(add(mul(3n, X), Y)), minus(add(mul(3n, X), a3))];
      const image = attempt(() => defineCurve({ model: "hessian", p, D }).point(x, y, z));
      return {
        checks: failingThenRight(printed, image.problem ?? lands, lands),
        why:
          `When a₁ = 0 its divisor 3μ − δ is zero. The map ((D + 3)X + Y + a₃ : −3X − Y : −3X − a₃), for a₁ = D + 6 and a₃ = D² + 3D + 9, has none. ` +
          `Shown: (${X}, ${Y}) on Y² + ${a3}Y = X³ modulo ${p}, which goes to (${x} : ${y} : ${z}).`,
      };
    },
  },
];

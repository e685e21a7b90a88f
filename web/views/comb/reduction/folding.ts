import { type Curve, recode } from "scalarscope";
import { magnitude } from "../../../model/format.ts";
import type { Position } from "../../../ui/drawing/viewport.ts";
import { embed } from "../lattice/plane.ts";
import { walkOf } from "../lattice/walk.ts";

/** A scalar, and the point of Z[τ] that the core reduces it to. */
export interface Folded extends Position {
  readonly k: number;
  /** Its τ-adic digits as it stands, and once reduced. */
  readonly before: number;
  readonly after: number;
}

/** A scalar of tiny-K7-a1 whose digits reduction halves. */
export const EXAMPLE = 43;

/** Every scalar below n, on a curve small enough for that. */
export const foldAll = (curve: Curve): Folded[] =>
  Array.from({ length: Number(curve.n) }, (_, k) => {
    const { mu, chain, stops } = walkOf(curve, BigInt(k), true);
    const before = recode(k, { method: "tau", curve, reduce: false }).digits.length;
    return { k, ...embed(stops[0] ?? { multiple: 0n, tau: 0n }, mu), before, after: chain.digits.length };
  });

/** The digits of |k| in base 2, in base τ, and in base τ after reduction. */
export const formsOf = (curve: Curve, k: bigint) =>
  [
    { name: "in base 2", options: { method: "binary" } },
    { name: "in base τ", options: { method: "tau", curve, reduce: false } },
    { name: "in base τ, modulo δ", options: { method: "tau", curve } },
  ].map(({ name, options }) => ({ name, digits: recode(magnitude(k), options).digits }));

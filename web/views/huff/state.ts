import type { Curve, Point } from "scalarscope";
import { curveWhere, type Objection } from "../../inputs/curves.ts";
import { pointOn } from "../../inputs/point.ts";
import { scalarOn } from "../../inputs/scalar.ts";
import { oneOf, type Read } from "../../state/query.ts";

/** A trace holds two points for every bit, each of which costs an inversion to show. */
export const MOST_BITS = 1024;

export interface State {
  readonly show: "trip" | "points" | "ladder";
  /** In Weierstrass form, whichever model the link named. */
  readonly curve: Curve;
  readonly k: bigint;
  readonly P: Point;
}

/** From m = 4 on there is always a Huff model, so the list of curves need not derive one for each. */
export const objection: Objection = (curve) => {
  if (curve.field.kind !== "binary") return "not a binary curve";
  return curve.field.m >= 4 || curve.huff ? undefined : "it has no Huff model";
};

export function readState(read: Read): State {
  const show = read("show", "trip", oneOf(["trip", "points", "ladder"]));
  const curve = read("curve", "tiny-K7-a1", curveWhere(objection)).weierstrass;
  return { show, curve, k: read("k", "22", scalarOn(curve, MOST_BITS)), P: read("P", "G", pointOn(curve, curve.huff)) };
}

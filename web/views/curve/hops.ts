// The points that a multiplication passes on its way to kP, and the cycle of multiples that they lie on.
import { range } from "d3-array";
import type { Coordinates, Point, Step, StepKind } from "scalarscope";
import { pointsOf } from "../../figures/points/plane.ts";
import { magnitude } from "../../model/format.ts";

/** Adding one at a time is given up after this many points. */
export const MOST_REPEATS = 300;

/** A point on the way to kP, and the operation that came to it from the one before. */
export interface Hop extends Pick<Step, "kind" | "multiple" | "tau" | "column"> {
  readonly point: Coordinates;
}

/** P, 2P, 3P, … towards kP, or the same with -P. */
export function repeatedly(P: Point, k: bigint): Hop[] {
  const [addend, sign, kind]: [Point, bigint, StepKind] = k < 0n ? [P.negate(), -1n, "subtract"] : [P, 1n, "add"];
  const hops: Hop[] = [];
  for (let R = addend, count = 1n; count <= magnitude(k) && count <= MOST_REPEATS; R = R.add(addend), count++) {
    hops.push({
      kind: count === 1n ? "load" : kind,
      point: R.coordinates,
      multiple: sign * count,
      tau: 0n,
      column: null,
    });
  }
  return hops;
}

export interface Cycle {
  /** The order of P where `points` are listed, and otherwise a multiple of it. */
  readonly length: bigint;
  /** O, P, 2P, … on a curve whose points are all drawn. */
  readonly points: readonly Point[];
}

export function cycleOf(P: Point): Cycle {
  const { curve } = P;
  if (pointsOf(curve).length === 0 && !P.isIdentity) {
    return { length: P.inSubgroup() ? curve.n : curve.n * curve.h, points: [] };
  }
  const points = [curve.identity];
  for (let R = P; !R.isIdentity; R = R.add(P)) points.push(R);
  return { length: BigInt(points.length), points };
}

/** The three points that the chord or tangent of a hop goes through. A tripling and a load have no one line. */
export function lineOfHop(P: Point, before: Hop | undefined, hop: Hop | undefined): Point[] {
  if (!before || !hop || hop.kind === "triple") return [];
  const from = P.curve.point(...before.point);
  const other = hop.kind === "double" ? from : hop.kind === "add" ? P : P.negate();
  return [from, other, P.curve.point(...hop.point).negate()];
}

const MOST_ARROWS = 24;

/** The indices of the hops to draw as arrows when `done` of them are made. Before the first, all that fit. */
export function hopsToDraw(count: number, done: number): number[] {
  const end = done === 0 || count <= MOST_ARROWS ? count : done;
  const start = Math.max(0, end - (count <= MOST_ARROWS ? count : MOST_ARROWS / 2));
  return range(start, end);
}

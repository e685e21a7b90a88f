import type { Coordinates, Curve, Field, Point } from "scalarscope";
import { allPoints } from "scalarscope-inspect";
import type { Position } from "../../ui/drawing/viewport.ts";
import { fraction, type Panel, within } from "./layout.ts";
import { LARGEST_WRAPPED, type Segment, wrappedLine } from "./torus.ts";

/** More dots than this would run together. */
export const LARGEST_LISTED = 4096n;

export const fieldSize = (field: Field): bigint => (field.kind === "prime" ? field.p : 1n << BigInt(field.m));

const listed = new WeakMap<Curve, readonly Point[]>();

/** Every point of the curve, the identity first; none if there are too many to draw. */
export function pointsOf(curve: Curve): readonly Point[] {
  const points = listed.get(curve) ?? (fieldSize(curve.field) <= LARGEST_LISTED ? allPoints(curve) : []);
  listed.set(curve, points);
  return points;
}

/** The identity has no x and y, so it gets a seat outside the square. */
export const identitySeat = ({ left, top, width, rem }: Panel): Position => ({
  x: left + width + 0.95 * rem,
  y: top + 0.4 * rem,
});

/** Each element of the field has a cell of the axis, and stands in its middle. */
export function pixelOf(panel: Panel, field: Field, [x, y, z]: Coordinates): Position {
  if (z === 0n) return identitySeat(panel);
  const cells = 2n * fieldSize(field);
  return within(panel, fraction(2n * x + 1n, cells), fraction(2n * y + 1n, cells));
}

export const canDrawLines = (field: Field): field is Field & { kind: "prime" } =>
  field.kind === "prime" && field.p <= LARGEST_WRAPPED;

/** The strands, in pixels, of the line on which the core found these points. None where it cannot be drawn. */
export function lineThrough(panel: Panel, points: readonly Point[]): Segment[] {
  const field = points[0]?.curve.field;
  if (!field || !canDrawLines(field)) return [];
  const p = Number(field.p);
  const plain = ({ coordinates: [x, y] }: Point) => ({ x: Number(x), y: Number(y) });
  const stops = points.filter(({ x }) => x !== null).map(plain);
  const [start] = stops;
  if (!start) return [];
  const other = stops.find(({ x, y }) => x !== start.x || y !== start.y) ?? start;
  // The coordinates of a point at infinity are the direction of the lines through it.
  const infinite = points.find(({ x }) => x === null);
  const towards = infinite && other === start ? plain(infinite) : { x: other.x - start.x, y: other.y - start.y };
  const pixel = ({ x, y }: Position) => within(panel, (x + 0.5) / p, (y + 0.5) / p);
  return wrappedLine(p, stops, towards).map(([from, to]) => [pixel(from), pixel(to)]);
}

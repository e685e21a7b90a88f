import { least, pairs, range } from "d3-array";
import type { Coordinates, Curve, Field, Point } from "scalarscope";
import { allPoints } from "scalarscope-inspect";
import { fraction, type Panel, within } from "../../ui/drawing/geometry.ts";
import type { Position } from "../../ui/drawing/viewport.ts";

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

// A line modulo p is a straight line on a square whose opposite edges are glued together. This finds a short piece of
// it through points that the core has already computed.

export type Segment = readonly [from: Position, to: Position];

/** Beyond this the strands lie too close to be followed. */
export const LARGEST_WRAPPED = 1100;

const wrap = (value: number, p: number): number => ((value % p) + p) % p;
const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));
const length = ({ x, y }: Position): number => Math.hypot(x, y);

/** The shortest stretch of `start` + t·`stride` that comes to all of `stops`. After p strides the line closes. */
function stretch(p: number, start: Position, stride: Position, stops: readonly Position[]) {
  const times = range(p).filter((t) =>
    stops.some(({ x, y }) => wrap(start.x + t * stride.x, p) === x && wrap(start.y + t * stride.y, p) === y),
  );
  const [before = 0, after = p] = least(pairs([...times, p]), ([from, to]) => from - to) ?? [];
  return { stride, from: after - p, to: before };
}

/** The strands of a line through all of `stops`, one for each time that it crosses the square from -½ to p - ½. */
export function wrappedLine(p: number, stops: readonly Position[], towards: Position): Segment[] {
  const [start] = stops;
  const factor = gcd(towards.x, towards.y);
  if (!start || factor === 0) return [];
  const centred = (value: number) => wrap(value + (p - 1) / 2, p) - (p - 1) / 2;
  const strides = range(1, p).map((t) => ({ x: centred(t * towards.x), y: centred(t * towards.y) }));
  // Any multiple of the direction gives the same points. The direct one is the easiest to believe, the shortest the
  // surest to wrap seldom.
  const direct = stretch(p, start, { x: towards.x / factor, y: towards.y / factor }, stops);
  const shortest = stretch(p, start, least(strides, length) ?? towards, stops);
  const { stride, from, to } = least([direct, shortest], (way) => (way.to - way.from) * length(way.stride)) ?? direct;

  const crossings = (origin: number, pace: number) =>
    pace === 0 ? [] : range(-Math.abs(pace) - 2, Math.abs(pace) + 3).map((turn) => (turn * p - 0.5 - origin) / pace);
  const cuts = [...crossings(start.x, stride.x), ...crossings(start.y, stride.y)].sort((a, b) => a - b);
  return pairs(cuts)
    .filter(([enter, leave]) => leave - enter > 1e-9 && leave > from && enter < to)
    .map(([enter, leave]) => {
      const at = (t: number) => ({ x: start.x + t * stride.x, y: start.y + t * stride.y });
      const middle = at((enter + leave) / 2);
      const home = ({ x, y }: Position) => ({
        x: x - p * Math.floor((middle.x + 0.5) / p),
        y: y - p * Math.floor((middle.y + 0.5) / p),
      });
      return [home(at(enter)), home(at(leave))];
    });
}

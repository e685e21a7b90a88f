// A drawing of y² = x³ + ax + b over the real numbers, in floating point. Nothing computed on a real curve uses it.

import { nearest } from "../../figures/points/fieldSquare.ts";
import { type Box, within } from "../../ui/drawing/geometry.ts";
import type { Position } from "../../ui/drawing/viewport.ts";

export interface RealCurve {
  readonly a: number;
  readonly b: number;
}

/** The part of the plane that is drawn: y runs from -top to top. */
export const WINDOW = { left: -3.6, right: 4.6, top: 7 };

/** Neighbouring samples are at most this far apart, which is under a pixel on a laptop. */
const SPACING = 0.02;

const cubic = ({ a, b }: RealCurve, x: number): number => x ** 3 + a * x + b;

export const mirror = ({ x, y }: Position): Position => ({ x, y: -y });

const isSingular = ({ a, b }: RealCurve): boolean => Math.abs(4 * a ** 3 + 27 * b ** 2) < 1e-9;

/** The x between `low` and `high` at which `holds` changes its value. */
function bisect(holds: (x: number) => boolean, low: number, high: number): number {
  const middle = (low + high) / 2;
  if (high - low < 1e-13) return middle;
  return holds(middle) === holds(low) ? bisect(holds, middle, high) : bisect(holds, low, middle);
}

/** The real roots. The cubic is monotonic between its turning points, so each stretch has one root at most. */
function roots(curve: RealCurve): number[] {
  const turn = Math.sqrt(Math.max(0, -curve.a / 3));
  const above = (x: number) => cubic(curve, x) > 0;
  const ends = [-20, -turn, turn, 20];
  return ends.flatMap((low, index) => {
    const high = ends[index + 1] ?? low;
    return above(low) === above(high) ? [] : [bisect(above, low, high)];
  });
}

/** The upper half from `from`, which is left out, to `to`. */
function upperHalf(curve: RealCurve, from: Position, to: Position): Position[] {
  if (Math.hypot(to.x - from.x, to.y - from.y) <= SPACING) return [to];
  const x = (from.x + to.x) / 2;
  const middle = { x, y: Math.sqrt(Math.max(0, cubic(curve, x))) };
  return [...upperHalf(curve, from, middle), ...upperHalf(curve, middle, to)];
}

/** The curve within the window as one or two runs of points: the oval, if there is one, then the open branch. */
export function outline(curve: RealCurve): Position[][] {
  const crossings = roots(curve).map((x) => ({ x, y: 0 }));
  const [first, second] = crossings;
  const last = crossings.at(-1) ?? { x: 0, y: 0 };
  const run = (from: Position, to: Position) => {
    const upper = upperHalf(curve, from, to).filter(({ y }) => y <= WINDOW.top);
    return [...upper.map(mirror).reverse(), from, ...upper];
  };
  const branch = run(last, { x: WINDOW.right, y: Math.sqrt(cubic(curve, WINDOW.right)) });
  return first && second ? [run(first, second), branch] : [branch];
}

/** The line through P and Q, the tangent if they are one. A vertical line has no third point but the identity. */
export function chord(curve: RealCurve, P: Position, Q: Position): { slope: number; third: Position } | undefined {
  const tangent = P.x === Q.x && P.y === Q.y;
  if (P.x === Q.x && (!tangent || P.y === 0)) return undefined;
  const slope = tangent ? (3 * P.x ** 2 + curve.a) / (2 * P.y) : (Q.y - P.y) / (Q.x - P.x);
  const x = slope ** 2 - P.x - Q.x;
  return { slope, third: { x, y: P.y + slope * (x - P.x) } };
}

export type RealSum = ReturnType<typeof realSum>;

/** A curve with its outline, and all the points of that outline in one list. */
export function sampleCurve(curve: RealCurve) {
  const runs = outline(curve);
  return { curve, runs, samples: runs.flat() };
}

/** The sum of the points of a curve nearest to two places; with one place, the double. */
export function realSum({ curve, runs, samples }: ReturnType<typeof sampleCurve>, nearP: Position, nearQ?: Position) {
  const snap = (place: Position) => samples[nearest(samples, place)] ?? place;
  const P = snap(nearP);
  const Q = nearQ && snap(nearQ);
  const singular = isSingular(curve);
  const operation: "add" | "double" = Q && Q !== P ? "add" : "double";
  return { curve, runs, samples, P, Q, singular, operation, line: singular ? undefined : chord(curve, P, Q ?? P) };
}

export const realPixel = (box: Box, { x, y }: Position): Position =>
  within(box, (x - WINDOW.left) / (WINDOW.right - WINDOW.left), (y + WINDOW.top) / (2 * WINDOW.top));

export const inWindow = ({ x, y }: Position): boolean => x <= WINDOW.right && Math.abs(y) <= WINDOW.top;

/** Two points of the line, far enough apart that it crosses the whole window. */
export function lineAcross({ P, line }: RealSum): [Position, Position] {
  const angle = line ? Math.atan(line.slope) : Math.PI / 2;
  const at = (reach: number) => ({ x: P.x + reach * Math.cos(angle), y: P.y + reach * Math.sin(angle) });
  return [at(-3 * WINDOW.top), at(3 * WINDOW.top)];
}

/** A coordinate as short text. It has no commas, since it goes in a pair. */
function numberText(value: number): string {
  const size = Math.abs(value);
  const text = size < 100 ? value.toFixed(2) : size < 1e6 ? value.toFixed(0) : value.toExponential(0).replace("+", "");
  return text.replace("-", "−");
}

export const realText = ({ x, y }: Position): string => `(${numberText(x)}, ${numberText(y)})`;

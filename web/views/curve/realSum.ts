import { nearest } from "../../figures/points/fieldSquare.ts";
import { type Box, within } from "../../ui/drawing/geometry.ts";
import type { Position } from "../../ui/drawing/viewport.ts";
import { chord, isSingular, outline, type RealCurve, WINDOW } from "./reals.ts";

export type RealSum = ReturnType<typeof realSum>;

export function sampled(curve: RealCurve) {
  const runs = outline(curve);
  return { curve, runs, samples: runs.flat() };
}

/** The sum of the points of a curve nearest to two places; with one place, the double. */
export function realSum({ curve, runs, samples }: ReturnType<typeof sampled>, nearP: Position, nearQ?: Position) {
  const snap = (place: Position) => samples[nearest(samples, place)] ?? place;
  const P = snap(nearP);
  const Q = nearQ && snap(nearQ);
  const singular = isSingular(curve);
  const operation: "add" | "double" = Q && Q !== P ? "add" : "double";
  return { curve, runs, samples, P, Q, singular, operation, line: singular ? undefined : chord(curve, P, Q ?? P) };
}

export const realPixel = (box: Box, { x, y }: Position): Position =>
  within(box, (x - WINDOW.left) / (WINDOW.right - WINDOW.left), (y + WINDOW.top) / (2 * WINDOW.top));

export const inSight = ({ x, y }: Position): boolean => x <= WINDOW.right && Math.abs(y) <= WINDOW.top;

/** Two points of the line, far enough apart that it crosses the whole window. */
export function lineAcross({ P, line }: RealSum): [Position, Position] {
  const angle = line ? Math.atan(line.slope) : Math.PI / 2;
  const at = (reach: number) => ({ x: P.x + reach * Math.cos(angle), y: P.y + reach * Math.sin(angle) });
  return [at(-3 * WINDOW.top), at(3 * WINDOW.top)];
}

/** Short, and with no commas of its own, since it goes in a pair. */
function numberText(value: number): string {
  const size = Math.abs(value);
  const text = size < 100 ? value.toFixed(2) : size < 1e6 ? value.toFixed(0) : value.toExponential(0).replace("+", "");
  return text.replace("-", "−");
}

export const realText = ({ x, y }: Position): string => `(${numberText(x)}, ${numberText(y)})`;

import { type Position, toPixels, type Viewport, visible } from "../../ui/drawing/viewport.ts";
import { centre, type Walk } from "./layout.ts";

/** What there is room to draw, from the size of a cell on screen. Lengths are in pixels. */
export interface Detail {
  readonly unit: number;
  /** Of the disc that holds a digit. */
  readonly radius: number;
  readonly stroke: number;
  readonly digits: boolean;
  readonly arrowheads: boolean;
  /** The cells' values, and notes. */
  readonly ornaments: boolean;
}

export function detailOf({ scaleX, scaleY, rem }: Viewport): Detail {
  const unit = Math.min(scaleX, scaleY);
  const digits = unit >= 1.25 * rem;
  return {
    unit,
    radius: digits ? Math.max(0.56 * rem, 0.23 * unit) : Math.max(0.13 * rem, 0.3 * unit),
    stroke: Math.max(0.14 * rem, Math.min(0.2 * rem, 0.12 * unit)),
    digits,
    arrowheads: unit >= 1.6 * rem,
    ornaments: unit >= 2.6 * rem,
  };
}

export const pixelOf = (view: Viewport, cell: Position): Position => toPixels(view, centre(cell));

/** The stretch of a walk that can be in sight. */
export function inSight(walk: Walk, view: Viewport): Walk {
  const { left, top, right, bottom } = visible(view);
  return walk.slice(Math.max(0, Math.floor(left + top) - 2), Math.max(0, Math.ceil(right + bottom) + 2));
}

export const polyline = (points: readonly Position[]): string =>
  points.map(({ x, y }, index) => `${index === 0 ? "M" : "L"}${x.toFixed(1)},${y.toFixed(1)}`).join("");

/** A horizontal or vertical line that stops short of both ends, with an open head if `head` is not 0. */
export function arrow(from: Position, to: Position, gaps: readonly [number, number], head: number): string {
  const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const start = { x: from.x + dx * gaps[0], y: from.y + dy * gaps[0] };
  const tip = { x: to.x - dx * gaps[1], y: to.y - dy * gaps[1] };
  const barb = (side: number) => ({ x: tip.x - head * (dx + side * dy), y: tip.y - head * (dy + side * dx) });
  return polyline([start, tip]) + (head > 0 ? polyline([barb(0.85), tip, barb(-0.85)]) : "");
}

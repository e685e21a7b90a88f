// Geometry in pixels for figures: panels, paths, arrows, and the placing of labels.
import { least } from "d3-array";
import { operationShape } from "../../model/operations.ts";
import { widthOf } from "../text/spans.ts";
import type { Size } from "./Drawing.tsx";
import type { Position } from "./viewport.ts";

/** A rectangle in pixels. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** A plot's area, with room around it for a title and ticks. */
export interface Panel extends Box {
  readonly rem: number;
}

/** In rem. */
const MARGIN = { left: 2.3, top: 2.2, right: 1.9, bottom: 1.7 };
/** The most that one side of a panel may be, over the other. */
const WIDEST = 1.3;

/** The largest panel that fits in a box with its margins, centred. */
export function panelIn({ left, top, width, height }: Box, rem: number): Panel {
  const roomX = Math.max(1, width - (MARGIN.left + MARGIN.right) * rem);
  const roomY = Math.max(1, height - (MARGIN.top + MARGIN.bottom) * rem);
  const size = { width: Math.min(roomX, WIDEST * roomY), height: Math.min(roomY, WIDEST * roomX) };
  return {
    ...size,
    left: left + MARGIN.left * rem + (roomX - size.width) / 2,
    top: top + MARGIN.top * rem + (roomY - size.height) / 2,
    rem,
  };
}

/** A panel with the room beside and under it, but not that of its title. */
export const withMargins = ({ left, top, width, height, rem }: Panel): Box => ({
  left: left - MARGIN.right * rem,
  top,
  width: width + 2 * MARGIN.right * rem,
  height: height + MARGIN.bottom * rem,
});

/** Whether a figure is too narrow for its parts to stand side by side. */
export const isCompact = ({ width, rem }: Size): boolean => width < 38 * rem;

/** Two panels, side by side or, on a narrow screen, one above the other. */
export function twoPanels({ width, height, rem }: Size): [Panel, Panel] {
  const stacked = height > width;
  const half = stacked ? { width, height: height / 2 } : { width: width / 2, height };
  const second = stacked ? { left: 0, top: half.height } : { left: half.width, top: 0 };
  return [panelIn({ ...half, left: 0, top: 0 }, rem), panelIn({ ...half, ...second }, rem)];
}

/** The pixel at fractions of a box's width and height, from its bottom left. */
export const within = (box: Box, across: number, up: number): Position => ({
  x: box.left + across * box.width,
  y: box.top + (1 - up) * box.height,
});

/** `part` over `whole`, for integers too large for a float to hold. */
export const fraction = (part: bigint, whole: bigint): number => Number((part << 32n) / whole) / 2 ** 32;

export const distance = (a: Position, b: Position): number => Math.hypot(a.x - b.x, a.y - b.y);

const pair = ({ x, y }: Position): string => `${x.toFixed(1)},${y.toFixed(1)}`;

export const pathThrough = (places: readonly Position[]): string =>
  places.length > 0 ? `M${places.map(pair).join("L")}` : "";

export const rectangle = (x: number, y: number, width: number, height: number): string =>
  `M${x.toFixed(2)},${y.toFixed(2)}h${width.toFixed(2)}v${height.toFixed(2)}h${(-width).toFixed(2)}Z`;

export const translate = ({ x, y }: Position): string => `translate(${x} ${y})`;

/** An S-shaped curve between two places, which leaves and arrives horizontally, or vertically. */
export function linkPath(from: Position, to: Position, vertical = false): string {
  const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
  return `M${from.x},${from.y}C${vertical ? `${from.x},${y} ${to.x},${y}` : `${x},${from.y} ${x},${to.y}`} ${to.x},${to.y}`;
}

/** Many dots as one path, which is far cheaper than an element for each. */
export const dots = (places: readonly Position[], radius: number): string =>
  places.map(({ x, y }) => operationShape.add(Math.round(10 * x) / 10, Math.round(10 * y) / 10, radius)).join("");

export interface Arrow {
  readonly shaft: string;
  readonly head: string;
}

/** An arrow that is drawn towards `control` on its way, and stops `gap` short of `to`. */
export function arrow(from: Position, control: Position, to: Position, gap: number, size: number): Arrow {
  const reach = distance(control, to);
  if (reach <= gap + size) return { shaft: `M${pair(from)}Q${pair(control)} ${pair(to)}`, head: "" };
  const [dx, dy] = [(to.x - control.x) / reach, (to.y - control.y) / reach];
  const back = (along: number, aside = 0) =>
    pair({ x: to.x - along * dx - aside * dy, y: to.y - along * dy + aside * dx });
  return {
    shaft: `M${pair(from)}Q${pair(control)} ${back(gap + size)}`,
    head: `M${back(gap)}L${back(gap + size, 0.42 * size)}L${back(gap + size, -0.42 * size)}Z`,
  };
}

/** The control point of an arc that bows to its left by `bow` times its length. */
export const bowed = (from: Position, to: Position, bow: number): Position => ({
  x: (from.x + to.x) / 2 + bow * (to.y - from.y),
  y: (from.y + to.y) / 2 - bow * (to.x - from.x),
});

export interface Label {
  readonly at: Position;
  readonly text: string;
  /** The side of its point on which it must stand, as an angle. By default the freest is chosen. */
  readonly bearing?: number | undefined;
}

const BEARINGS = [-90, -135, -45, 90, 180, 0, 135, 45].map((degrees) => (degrees * Math.PI) / 180);

/** Puts each label on the side of its point that covers least of `clutter`. One with no free side is left out. */
export function placeLabels<L extends Label>(labels: readonly L[], panel: Panel, clutter: readonly Position[]) {
  const { rem } = panel;
  const placed: (L & { centre: Position; reach: number })[] = [];
  for (const label of labels) {
    const reach = (0.6 * widthOf(`$${label.text}$`) + 0.2) * rem;
    const covers = (centre: Position, { x, y }: Position, moreX = 0, moreY = 0) =>
      Math.abs(x - centre.x) < reach + moreX && Math.abs(y - centre.y) < 0.6 * rem + moreY;
    const sides = (label.bearing === undefined ? BEARINGS : [label.bearing]).map((bearing) => ({
      x: label.at.x + Math.max(-1, Math.min(1, 1.35 * Math.cos(bearing))) * (reach + 0.6 * rem),
      y: label.at.y + 1.25 * rem * Math.sin(bearing),
    }));
    const free = sides.filter(
      (centre) =>
        centre.x - reach > panel.left - 2 * rem &&
        centre.x + reach < panel.left + panel.width + 1.9 * rem &&
        !placed.some((other) => covers(centre, other.centre, other.reach, 0.4 * rem)),
    );
    const centre = least(free, (side) => {
      const hidden = labels.filter(({ at }) => covers(side, at, 0.2 * rem, 0.2 * rem)).length;
      const outside = side.x - reach < panel.left || side.y < panel.top || side.y > panel.top + panel.height;
      return 100 * hidden + 20 * Number(outside) + clutter.filter((place) => covers(side, place)).length;
    });
    if (centre) placed.push({ ...label, centre, reach });
  }
  return placed;
}

/** Points along a quadratic arc, for labels to keep clear of. */
export const alongArc = (from: Position, control: Position, to: Position, count = 30): Position[] =>
  Array.from({ length: count + 1 }, (_, index) => {
    const t = index / count;
    const blend = (axis: "x" | "y") => (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * control[axis] + t ** 2 * to[axis];
    return { x: blend("x"), y: blend("y") };
  });

export const alongSegment = (from: Position, to: Position, count = 60): Position[] =>
  alongArc(from, bowed(from, to, 0), to, count);

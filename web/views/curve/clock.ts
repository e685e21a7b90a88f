import { range, ticks } from "d3-array";
import { bitLength, magnitude } from "../../model/format.ts";
import { distance, fraction } from "../../ui/drawing/geometry.ts";
import { type Position, toPixels, type Viewport } from "../../ui/drawing/viewport.ts";

/** On a longer cycle all but the last few doublings would stay within a pixel of the identity. */
const LONGEST_LINEAR = 10_000n;
/** A cycle this short can be read whole, and needs no zoom. */
const LONGEST_PLAIN = 200n;
const PLAIN_STRIDES = 60;

function log2(value: bigint): number {
  const dropped = Math.max(0, bitLength(value) - 50);
  return dropped + Math.log2(Number(value >> BigInt(dropped)));
}

/** A clock face with `length` hours, clockwise from the identity at the top. Its unit is an hour, or a doubling. */
export function clockOf(length: bigint) {
  const logarithmic = length > LONGEST_LINEAR;
  const strides = logarithmic ? log2(length) : Number(length);
  const diameter = (length <= LONGEST_PLAIN ? PLAIN_STRIDES : Math.max(PLAIN_STRIDES, strides)) / Math.PI;
  return {
    length,
    logarithmic,
    strides,
    world: { width: diameter, height: diameter },
    turnOf(multiple: bigint): number {
      const hour = magnitude(multiple) % length;
      return (multiple < 0n ? -1 : 1) * (logarithmic ? log2(hour + 1n) / strides : fraction(hour, length));
    },
  };
}

export type Clock = ReturnType<typeof clockOf>;

/** A short way round a long ring would be one blot, so the figure opens zoomed in on it. */
export function openingOf({ length }: Clock, turns: readonly number[]): number {
  const way = Math.PI * turns.reduce((most, turn) => Math.max(most, Math.abs(turn)), 0);
  return length > LONGEST_PLAIN && way > 0 ? Math.max(1, Math.floor(0.6 / way)) : 1;
}

export const onCircle = (centre: Position, radius: number, turn: number): Position => ({
  x: centre.x + radius * Math.sin(2 * Math.PI * turn),
  y: centre.y - radius * Math.cos(2 * Math.PI * turn),
});

/** The part of a clock that `view` shows, in pixels. */
export function layoutClock({ length, logarithmic, strides, world }: Clock, view: Viewport) {
  const { rem } = view;
  const centre = toPixels(view, { x: world.width / 2, y: world.height / 2 });
  const radius = (view.scaleX * world.width) / 2;
  const stride = (2 * Math.PI * radius) / strides;
  const atTurn = (turn: number, reach = radius) => onCircle(centre, reach, turn);
  const inSight = ({ x, y }: Position, margin = 2 * rem) =>
    x > -margin && x < view.width + margin && y > -margin && y < view.height + margin;
  const dotted = !logarithmic && (length <= LONGEST_PLAIN || stride > 0.45 * rem);
  // The last label keeps clear of the identity's.
  const marks = ticks(0, strides - (3 * rem) / stride, (strides * stride) / (10 * rem)).slice(1);
  return {
    centre,
    radius,
    atTurn,
    inSight,
    /** Whether there is room for an arrow from one stride to the next. */
    roomy: length > LONGEST_PLAIN && stride > 0.95 * rem,
    /** The turns that get a dot. */
    hours: dotted ? range(strides).map((hour) => hour / strides) : [0],
    /** The hours to name; on a logarithmic face, their exponents. */
    marks: length <= LONGEST_PLAIN ? [] : marks.filter(Number.isInteger),
    /** A hop keeps inside the ring, and a short one still rises enough to be seen. */
    controlOf(from: Position, to: Position): Position {
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      const pull = Math.min(1, (0.2 * distance(from, to) + 1.3 * rem) / (distance(middle, centre) || 1));
      return { x: middle.x + pull * (centre.x - middle.x), y: middle.y + pull * (centre.y - middle.y) };
    },
  };
}

export type Dial = ReturnType<typeof layoutClock>;

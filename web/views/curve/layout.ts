// The ring of a point's multiples. A place on it is a fraction of a turn, clockwise from the identity at the top.
import { range, ticks } from "d3-array";
import { bitLength, magnitude } from "../../model/format.ts";
import { distance, fraction } from "../../ui/drawing/geometry.ts";
import { type Position, toPixels, type Viewport } from "../../ui/drawing/viewport.ts";

/** A longer cycle is drawn logarithmically, or all but the last few doublings would be within a pixel of O. */
const LONGEST_LINEAR = 10_000n;
/** A cycle this short can be read whole, and needs no zoom. */
const LONGEST_PLAIN = 200n;
const LEAST_DIVISIONS = 60;

function log2(value: bigint): number {
  const dropped = Math.max(0, bitLength(value) - 50);
  return dropped + Math.log2(Number(value >> BigInt(dropped)));
}

/** The scale of a ring of `length` multiples. A division is one addition of P, or on a long ring one doubling. */
export function ringScale(length: bigint) {
  const logarithmic = length > LONGEST_LINEAR;
  const divisions = logarithmic ? log2(length) : Number(length);
  const diameter = (length <= LONGEST_PLAIN ? LEAST_DIVISIONS : Math.max(LEAST_DIVISIONS, divisions)) / Math.PI;
  return {
    length,
    logarithmic,
    divisions,
    world: { width: diameter, height: diameter },
    turnOf(multiple: bigint): number {
      const index = magnitude(multiple) % length;
      return (multiple < 0n ? -1 : 1) * (logarithmic ? log2(index + 1n) / divisions : fraction(index, length));
    },
  };
}

export type RingScale = ReturnType<typeof ringScale>;

/** The zoom that the ring opens at: close up on a short way round a long ring, which would otherwise be one blot. */
export function openingZoom({ length }: RingScale, turns: readonly number[]): number {
  const angle = Math.PI * turns.reduce((most, turn) => Math.max(most, Math.abs(turn)), 0);
  return length > LONGEST_PLAIN && angle > 0 ? Math.max(1, Math.floor(0.6 / angle)) : 1;
}

export const onCircle = (centre: Position, radius: number, turn: number): Position => ({
  x: centre.x + radius * Math.sin(2 * Math.PI * turn),
  y: centre.y - radius * Math.cos(2 * Math.PI * turn),
});

/** The part of a ring that `view` shows, in pixels. */
export function layoutRing({ length, logarithmic, divisions, world }: RingScale, view: Viewport) {
  const { rem } = view;
  const centre = toPixels(view, { x: world.width / 2, y: world.height / 2 });
  const radius = (view.scaleX * world.width) / 2;
  const spacing = (2 * Math.PI * radius) / divisions;
  const atTurn = (turn: number, reach = radius) => onCircle(centre, reach, turn);
  const inSight = ({ x, y }: Position, margin = 2 * rem) =>
    x > -margin && x < view.width + margin && y > -margin && y < view.height + margin;
  const hasDots = !logarithmic && (length <= LONGEST_PLAIN || spacing > 0.45 * rem);
  // The last label keeps clear of the identity's.
  const marks = ticks(0, divisions - (3 * rem) / spacing, (divisions * spacing) / (10 * rem)).slice(1);
  return {
    centre,
    radius,
    atTurn,
    inSight,
    /** Whether there is room for an arrow from one division to the next. */
    roomy: length > LONGEST_PLAIN && spacing > 0.95 * rem,
    /** The turns that get a dot. */
    dotTurns: hasDots ? range(divisions).map((index) => index / divisions) : [0],
    /** The multiples to label; on a logarithmic ring, their exponents. */
    marks: length <= LONGEST_PLAIN ? [] : marks.filter(Number.isInteger),
    /** The control point of a hop's arc. It keeps inside the ring, and a short one still rises enough to be seen. */
    controlOf(from: Position, to: Position): Position {
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      const pull = Math.min(1, (0.2 * distance(from, to) + 1.3 * rem) / (distance(middle, centre) || 1));
      return { x: middle.x + pull * (centre.x - middle.x), y: middle.y + pull * (centre.y - middle.y) };
    },
  };
}

export type RingLayout = ReturnType<typeof layoutRing>;

import { ticks } from "d3-array";
import type { Position } from "../../figure/viewport.ts";
import { bitLength, magnitude } from "../../text/format.ts";
import { distance, fraction, type Panel } from "./layout.ts";

/** On a longer cycle all but the last few doublings would stay within a pixel of the identity. */
const LONGEST_LINEAR = 10_000n;

function log2(value: bigint): number {
  const dropped = Math.max(0, bitLength(value) - 50);
  return dropped + Math.log2(Number(value >> BigInt(dropped)));
}

/** A clock face with `length` hours, clockwise from the identity at the top. A large one is logarithmic. */
export function layoutClock({ left, top, width, height, rem }: Panel, length: bigint) {
  const centre = { x: left + width / 2, y: top + height / 2 + 1.1 * rem };
  const radius = Math.max(rem, Math.min(width / 2 - 0.8 * rem, height / 2 - 0.8 * rem));
  const logarithmic = length > LONGEST_LINEAR;
  const atTurn = (turn: number, reach = radius): Position => ({
    x: centre.x + reach * Math.sin(2 * Math.PI * turn),
    y: centre.y - reach * Math.cos(2 * Math.PI * turn),
  });
  function turnOf(multiple: bigint): number {
    const hour = magnitude(multiple) % length;
    return (multiple < 0n ? -1 : 1) * (logarithmic ? log2(hour + 1n) / log2(length) : fraction(hour, length));
  }
  return {
    centre,
    radius,
    atTurn,
    turnOf,
    logarithmic,
    /** The powers of two to mark on a logarithmic face. */
    exponents: logarithmic ? ticks(0, 0.95 * log2(length), 6).slice(1) : [],
    /** A hop keeps inside the ring, and a short one still rises enough to be seen. */
    controlOf(from: Position, to: Position): Position {
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      const pull = Math.min(1, (0.2 * distance(from, to) + 1.3 * rem) / (distance(middle, centre) || 1));
      return { x: middle.x + pull * (centre.x - middle.x), y: middle.y + pull * (centre.y - middle.y) };
    },
  };
}

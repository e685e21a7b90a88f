import type { Chain } from "scalarscope";
import { moves } from "scalarscope-inspect";
import { magnitude, shorten, signed } from "./format.ts";
import { InputError } from "./query.ts";

export type Move = ReturnType<typeof moves>[number];

/** A walk that the user has begun from 2^0·3^0. */
export interface OwnWalk {
  readonly taken: readonly Move[];
  /** What is still to be written. */
  readonly left: bigint;
  /** The moves that can be made from here; none once what is left is a digit itself. */
  readonly legalMoves: readonly Move[];
}

/** A move in a link: its base, after `p` for the digit 1 or `m` for −1. So HBTNS's walk of 703 is `p2333p232`. */
export const moveText = ({ digit, base }: { digit: number; base: unknown }): string =>
  `${digit > 0 ? "p" : digit < 0 ? "m" : ""}${base}`;

/** The moves of a link, less the last. */
export const withoutLastMove = (text: string): string => text.replace(/[pm]?.$/, "");

const legalMovesFrom = (left: bigint): Move[] => (magnitude(left) > 1n ? moves(left) : []);

export function readOwnWalk(text: string, k: bigint): OwnWalk {
  const taken: Move[] = [];
  let left = k;
  for (const [written] of text.matchAll(/[pm]?./gs)) {
    const move = legalMovesFrom(left).find((legal) => moveText(legal) === written);
    if (!move) throw new InputError(`Move ${taken.length + 1} cannot be made from ${shorten(signed(left))}.`);
    taken.push(move);
    left = move.next;
  }
  return { taken, left, legalMoves: legalMovesFrom(left) };
}

/** The chain so far. Its top column is the cell that the user has come to, and holds a digit only once the walk is finished. */
export function chainOf({ taken, left, legalMoves }: OwnWalk): Chain {
  if (left === 0n) return { digits: [], bases: [] };
  return {
    digits: [...taken.map(({ digit }) => digit), legalMoves.length === 0 ? Number(left) : 0],
    bases: [...taken.map(({ base }) => base), 2],
  };
}

/** The moves of a chain with digits 0 and ±1, as a link writes them. */
export const walkText = ({ digits, bases }: Chain): string =>
  digits
    .slice(0, -1)
    .map((digit, column) => moveText({ digit, base: bases[column] }))
    .join("");

/** A move in words: "digit 1, ÷2" takes 1 off, leaves it in the cell, and halves. */
export const moveWords = ({ digit, base }: Move): string => `${digit === 0 ? "" : `digit ${signed(digit)}, `}÷${base}`;

// What the four exercises share: their interface, the drawing of a problem, and the reading of an answer.
import type { ReactNode } from "react";
import { readInteger } from "../../model/input/scalar.ts";
import { attempt, InputError } from "../../model/query.ts";

export type Level = 1 | 2 | 3;

export interface Verdict {
  readonly right: boolean;
  /** Why. For a wrong answer it points to the first mistake, and does not give the answer away. */
  readonly reason: string;
}

/** The texts of the answer's boxes, which the link keeps under `answer` and `also`. */
export type Answer = readonly [string, string];

/** One posed problem, as both the page and the worksheet show it. Its question and rule are `Rich` text. */
export interface Exercise {
  readonly question: string;
  /** All that a student needs to know to answer. */
  readonly rule: string;
  /** What is asked for: one or two boxes on the page, and as many lines on the worksheet. */
  readonly blanks: readonly { readonly label: string; readonly hint: string }[];
  /** Takes the place of the boxes on the page. */
  readonly input?: (answer: Answer, onAnswer: (answer: Answer) => void) => ReactNode;
  /** Throws an `InputError` for an answer that cannot be read, and gives nothing for one that is unfinished. */
  readonly check: (answer: Answer) => Verdict | undefined;
  /** It fills its parent. `answer` is one that can be read, if any has been given. */
  readonly figure: (answer: Answer | undefined, solved: boolean) => ReactNode;
  /** The worked solution, a line for each step. The last line states the answer. */
  readonly steps: readonly string[];
  /** Where the same thing can be stepped through. */
  readonly link: string;
}

/** Draws random problems until one is worth setting. */
export function drawUntil<T>(draw: () => T, isGood: (drawn: T) => boolean): T {
  for (let tries = 0; tries < 1000; tries++) {
    const drawn = draw();
    if (isGood(drawn)) return drawn;
  }
  throw new Error("This seed gives no problem worth setting.");
}

/** The number of nonzero digits. */
export const weightOf = (digits: readonly number[]): number => digits.filter((digit) => digit !== 0).length;

const MOST_FIGURES = 40;
const FIGURE = /([-−–+]?)\s*(\d)([\u0304\u0305]?)/g;

/** Reads one-figure numbers, with or without anything between them: `1 0 -1`, `10−1`, `(1, 0, 1̄)`. */
export function readRow(text: string, what: string): number[] {
  const stray = /[^\s,;()[\]]/u.exec(text.replace(FIGURE, ""))?.[0];
  if (stray) throw new InputError(`“${stray}” has no place among the ${what}.`);
  const row = [...text.matchAll(FIGURE)].map(([, sign = "", figure, bar]) =>
    /[-−–]/.test(sign) || bar ? 0 - Number(figure) : Number(figure),
  );
  if (row.length === 0) throw new InputError(`Give the ${what}.`);
  if (row.length > MOST_FIGURES) throw new InputError(`That is more than ${MOST_FIGURES} ${what}.`);
  return row;
}

/** Where two rows first differ, or `undefined` if they are equal. */
export function firstDifference<T>(given: readonly T[], wanted: readonly T[]): number | undefined {
  const longer = given.length > wanted.length ? given : wanted;
  const index = longer.findIndex((_, place) => given[place] !== wanted[place]);
  return index < 0 ? undefined : index;
}

/** Reads a number or an expression. `readInteger` would explain a bad one in a programmer's terms, so `advice` does. */
export function readNumber(text: string, advice: string): bigint {
  const { value } = attempt(() => readInteger(text));
  if (!value) throw new InputError(advice);
  return value.value;
}

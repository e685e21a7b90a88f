// What an exercise is, how its problem is chosen, and the parts of its figure.
import type { ReactNode, SVGProps } from "react";
import type { Operation } from "../../model/operations.ts";
import type { Position, World } from "../../ui/drawing/viewport.ts";
import type { Answer, Verdict } from "./answers.ts";

export type Level = 1 | 2 | 3;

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
  /** Draws the figure at its parent's size, with the answer so far if it can be read. */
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

/** An exercise's figure. It scales as a whole, so that it is the same on a screen and on paper. */
export const Diagram = ({ label, size, children }: { label: string; size: World; children: ReactNode }) => (
  <svg className="exercise-diagram middle" viewBox={`0 0 ${size.width} ${size.height}`} role="img" aria-label={label}>
    {children}
  </svg>
);

/** The name of a row or a column, or its number. */
export const Label = ({ text, ...place }: SVGProps<SVGTextElement> & { text: string | number }) => (
  <text className="label muted" {...place}>
    {text}
  </text>
);

interface CellProps extends Position, World {
  /** None leaves a blank to fill in. */
  readonly text?: string | number | undefined;
  readonly mark?: "asked" | "wrong" | undefined;
  readonly operation?: Operation | undefined;
}

/** A cell around the point (x, y). */
export const Cell = ({ x, y, width, height, text, mark, operation }: CellProps) => (
  <g className="cell painted" data-blank={text === undefined} data-mark={mark} data-operation={operation}>
    <rect x={x - width / 2} y={y - height / 2} {...{ width, height }} rx={5} />
    <text {...{ x, y }}>{text}</text>
  </g>
);

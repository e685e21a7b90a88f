import type { ReactNode } from "react";
import type { Verdict } from "./problems/common.ts";

/** The texts of the answer's boxes, which the link keeps under `answer` and `also`. */
export type Answer = readonly [string, string];

export const NO_ANSWER: Answer = ["", ""];

/** One posed problem, as both the page and the sheet show it. */
export interface Exercise {
  readonly question: ReactNode;
  /** All that a student needs to know to answer. */
  readonly rule: ReactNode;
  /** What is asked for: one or two boxes on the page, and as many lines on the sheet. */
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

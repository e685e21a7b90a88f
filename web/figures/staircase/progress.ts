import type { Step } from "scalarscope";
import { type AnyMultiple, hasReached } from "../../model/steps.ts";

/** How far along its walk a run is. Move i is the one between columns i and i + 1. */
export interface Progress {
  /** `up` is evaluation, towards 2^0·3^0; `down` is recoding, away from it. */
  readonly direction: "up" | "down";
  readonly moveDone: (move: number) => boolean;
  readonly digitDone: (column: number) => boolean;
}

/** Before the first step the whole walk is shown, so that the figure teaches with no click. */
export const whole = (direction: Progress["direction"]): Progress => ({
  direction,
  moveDone: () => true,
  digitDone: () => true,
});

export function evaluationProgress(step: Step<AnyMultiple> | undefined): Progress {
  if (!step) return whole("up");
  const column = step.column ?? Number.POSITIVE_INFINITY;
  return {
    direction: "up",
    moveDone: (move) => move >= column,
    digitDone: (other) => hasReached(step, other),
  };
}

export function recodingProgress(divisions: number): Progress {
  if (divisions === 0) return whole("down");
  const done = (column: number) => column < divisions;
  return { direction: "down", moveDone: done, digitDone: done };
}

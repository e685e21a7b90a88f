import type { Counts, Step } from "scalarscope";
import { fieldCounts } from "scalarscope-inspect";
import { NOTHING } from "../../model/cost.ts";
import { narrate } from "../../model/steps.ts";
import type { Climb } from "./climb.ts";

/** The steps that the round trip takes before the ladder's own. */
export const MAPS = ["theta", "phi", "product"] as const;

export type Phase = "rest" | (typeof MAPS)[number] | "ladder" | "recover";

/** Where the stepper stands. */
export interface Moment {
  readonly phase: Phase;
  /** How many of the ladder's steps are to be drawn as done. At rest, all are. */
  readonly done: number;
  /** The ladder's step that has just run. */
  readonly step?: Step | undefined;
  readonly spent: Counts;
  readonly narration: string;
}

const NARRATIONS = {
  theta: "P moves to the intermediate curve.",
  phi: "P moves on to the Huff curve.",
  product: "Only the product of its coordinates is kept, as W over Z.",
} as const;

export const stepCount = ({ run }: Climb, withMaps: boolean): number =>
  (withMaps ? MAPS.length : 0) + run.steps.length + 1;

export function momentOf({ run, out }: Climb, withMaps: boolean, position: number): Moment {
  const { steps, counts } = run;
  if (position === 0) return { phase: "rest", done: steps.length, spent: NOTHING, narration: narrate(undefined) };
  const map = withMaps ? MAPS[position - 1] : undefined;
  if (map) {
    // The core takes the shortcut, so that is all that the way in costs.
    const spent = map === "product" ? { ...NOTHING, ...fieldCounts(out.shortcut) } : NOTHING;
    return { phase: map, done: 0, spent, narration: NARRATIONS[map] };
  }
  const done = position - (withMaps ? MAPS.length : 0);
  const step = steps[done - 1];
  if (step) return { phase: "ladder", done, step, spent: step.counts, narration: narrate(step) };
  return { phase: "recover", done: steps.length, spent: counts.total, narration: "The last rung gives kP in full." };
}

const ORDER: readonly Phase[] = [...MAPS, "ladder", "recover", "rest"];

/** How a part of the figure that belongs to `phase` is drawn now. */
export const standingOf = (phase: Phase, now: Phase): "done" | "current" | "pending" =>
  phase === now ? "current" : ORDER.indexOf(phase) < ORDER.indexOf(now) ? "done" : "pending";

import type { TraceData } from "scalarscope";
import type { NominalStep } from "scalarscope-inspect";
import { countsSince } from "./cost.ts";

export interface Loop {
  /** With counts that start from nothing. */
  readonly steps: readonly NominalStep[];
  /** How many steps of the whole trace came first, to build the table. */
  readonly skipped: number;
}

/** A run without the building of its table. */
export function loopOf({ steps, counts }: TraceData): Loop {
  const loop = steps.filter(({ phase }) => phase === "main");
  const before = countsSince(counts.main, loop.at(-1)?.counts ?? counts.main);
  return {
    steps: loop.map((step) => ({ ...step, counts: countsSince(before, step.counts) })),
    skipped: steps.length - loop.length,
  };
}

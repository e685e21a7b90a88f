import { range } from "d3-array";
import { curve, trace } from "scalarscope";
import type { Progress } from "../../model/job.ts";
import { seenAs } from "./observer.ts";
import { SMALL_KEYS } from "./state.ts";

export interface KeyTraces {
  readonly method: string;
  /** For each small key in turn, its operations as an observer sees them. */
  readonly traces: readonly string[];
}

/** Runs every small key through each method. Which operations run does not depend on the curve. */
export function* traceSmallKeys(methods: readonly string[]): Generator<Progress, KeyTraces[]> {
  const { G } = curve("tiny-W97");
  const found: KeyTraces[] = [];
  for (const method of methods) {
    const traces = range(SMALL_KEYS.first, SMALL_KEYS.last + 1).map((key) =>
      trace(G, key, { method })
        .steps.map(({ kind }) => seenAs(kind))
        .join(),
    );
    found.push({ method, traces });
    yield { done: found.length, total: methods.length };
  }
  return found;
}

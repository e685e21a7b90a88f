import { curve, trace } from "scalarscope";
import type { Progress } from "../../model/job.ts";
import { seenAs } from "./observer.ts";
import { SMALL_KEYS } from "./state.ts";

export interface Census {
  readonly method: string;
  /** For each small key in turn, its operations as an observer sees them. */
  readonly traces: readonly string[];
}

/** Runs every small key through each method. Which operations run does not depend on the curve. */
export function* census(methods: readonly string[]): Generator<Progress, Census[]> {
  const { G } = curve("tiny-W97");
  const found: Census[] = [];
  for (const method of methods) {
    const traces = Array.from({ length: SMALL_KEYS.last - SMALL_KEYS.first + 1 }, (_, index) =>
      trace(G, SMALL_KEYS.first + index, { method })
        .steps.map(({ kind }) => seenAs(kind))
        .join(),
    );
    found.push({ method, traces });
    yield { done: found.length, total: methods.length };
  }
  return found;
}

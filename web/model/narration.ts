import type { NominalStep, SpecialCase } from "scalarscope-inspect";
import { costText } from "./cost.ts";
import { shorten } from "./format.ts";
import { type AnyMultiple, combinationText } from "./multiple.ts";
import { OPERATION_WORDS } from "./operations.ts";

/** Why a step did other work than it is priced at. */
export function explainSpecial({ kind, actual, nominal }: SpecialCase): string {
  const priced = `The cost counts the usual ${costText(nominal)}.`;
  return {
    identity: `Special case: one of the points is O, so the sum is the other, with no arithmetic. ${priced}`,
    equal: `Special case: the two points are equal, so the addition formula failed and the core doubled, for ${costText(actual)} in all. ${priced}`,
    vanishes: `Special case: the result is O, the identity, which has no x and y. ${priced}`,
    shortcut: `Special case: with these points the core needed ${costText(actual)}. ${priced}`,
  }[kind];
}

/** A step in words, for the stepper to announce. */
export function narrate(step: NominalStep<AnyMultiple> | undefined): string {
  if (!step) return "Before the first step.";
  const action = `${step.phase === "precompute" ? "For the table, " : ""}${OPERATION_WORDS[step.kind].verb}`;
  return `${action}: now ${combinationText(step, shorten)}.${step.special ? ` ${explainSpecial(step.special)}` : ""}`;
}

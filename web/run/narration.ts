import type { Step } from "scalarscope";
import { OPERATION_WORDS } from "../figure/operations.ts";
import { shorten } from "../text/format.ts";
import { type AnyMultiple, combinationText } from "./multiple.ts";

/** A step in words, for the stepper to announce. */
export function narrate(step: Step<AnyMultiple> | undefined): string {
  if (!step) return "Before the first step.";
  const action = `${step.phase === "precompute" ? "For the table, " : ""}${OPERATION_WORDS[step.kind].verb}`;
  return `${action}: now ${combinationText(step, shorten)}.`;
}

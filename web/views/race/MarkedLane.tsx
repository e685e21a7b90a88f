import { useMemo } from "react";
import type { Step } from "scalarscope";
import { linesOf } from "../../run/algorithm.ts";
import { DigitString } from "../../run/DigitString.tsx";
import type { AnyMultiple } from "../../run/multiple.ts";
import { Pseudocode } from "../../run/Pseudocode.tsx";
import type { FullRunner } from "./runners.ts";

/** The digits and the algorithm of the lane that the stepper follows. */
export function MarkedLane({ runner, step }: { runner: FullRunner; step: Step<AnyMultiple> | undefined }) {
  const { method, run, label } = runner;
  const lines = useMemo(() => {
    const steps = run.steps.filter(({ phase }) => phase === "main");
    return linesOf({ method: method.name, steps }, run.table.length > 1 ? "T_{|d|}" : undefined);
  }, [method, run]);
  return (
    <>
      <DigitString chain={run.chain} current={step?.column} />
      <Pseudocode title={label} lines={lines} current={step?.phase === "main" ? step.kind : undefined} />
    </>
  );
}

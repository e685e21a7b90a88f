import { useMemo } from "react";
import type { Step } from "scalarscope";
import { linesOf } from "../../model/pseudocode.ts";
import type { AnyMultiple } from "../../model/steps.ts";
import { DigitString } from "../../ui/run/DigitString.tsx";
import { Pseudocode } from "../../ui/run/panes.tsx";
import type { Heat } from "./jobs.ts";
import type { Runner } from "./layout.ts";

interface Props {
  readonly runner: Runner;
  readonly run: Heat["followed"];
  readonly negative: boolean;
  readonly step: Step<AnyMultiple> | undefined;
}

/** The digits and the algorithm of the lane that the stepper follows. */
export function MarkedLane({ runner, run, negative, step }: Props) {
  const { method, label } = runner;
  const { stored } = runner.run;
  const lines = useMemo(() => {
    const steps = run.steps.filter(({ phase }) => phase === "main");
    return linesOf({ method: method.name, steps, negative }, stored > 1 ? "T_{|d|}" : undefined);
  }, [method, run, stored, negative]);
  return (
    <>
      <DigitString chain={run.chain} current={step?.column} />
      <Pseudocode title={label} lines={lines} current={step?.phase === "main" ? step.kind : undefined} />
    </>
  );
}

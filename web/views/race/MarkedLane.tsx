import { listingOf } from "../../model/pseudocode.ts";
import type { Run, RunStep, Task } from "../../model/runs.ts";
import { DigitString } from "../../ui/run/DigitString.tsx";
import { Pseudocode } from "../../ui/run/panes.tsx";

interface Props {
  readonly label: string;
  readonly task: Task;
  readonly run: Run;
  readonly step: RunStep | undefined;
}

/** The digits and the algorithm of the lane that the stepper follows. */
export function MarkedLane({ label, task, run, step }: Props) {
  const { lines, lineOf } = listingOf(task, run);
  return (
    <>
      <DigitString chain={run.chain} current={step?.column} />
      <Pseudocode title={label} lines={lines} current={step && lineOf(step)} />
    </>
  );
}

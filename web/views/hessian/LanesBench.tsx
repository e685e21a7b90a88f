import { type ReactNode, useCallback, useMemo } from "react";
import type { Trace } from "scalarscope";
import { openStep } from "scalarscope-inspect";
import { NOTHING, type Prices } from "../../model/cost.ts";
import type { Line } from "../../model/pseudocode.ts";
import { narrate } from "../../model/steps.ts";
import { Caption, MainFigure, Stage } from "../../ui/page/MainFigure.tsx";
import { Unfold } from "../../ui/page/Section.tsx";
import { DigitString } from "../../ui/run/DigitString.tsx";
import { StepFormula, StepTable } from "../../ui/run/details.tsx";
import { Accumulator, CostPane, Pseudocode, Result } from "../../ui/run/panes.tsx";
import { Stepper } from "../../ui/run/Stepper.tsx";
import { useUrlStepper } from "../../ui/run/useStepper.ts";
import { hessianForm, rivalForm } from "./forms.ts";
import { Lanes } from "./Lanes.tsx";
import { machineOf, spanAt, stepsDone } from "./machine.ts";
import { ScheduleTable } from "./ScheduleTable.tsx";
import type { State } from "./state.ts";

/** In this model any product takes a multiplier for one round. */
const PRICES: Prices = { M: 1, m: 1, S: 1, I: 0 };

const FROM_THE_RIGHT: Line[] = [
  { id: "load", operation: "load", text: "$R \\gets O, \\;\\; Q \\gets P$" },
  { id: "loop", text: "**for** each bit of $k$, from the bottom" },
  { id: "add", operation: "add", indent: 1, text: "**if** it is set: $\\;R \\gets R + Q$" },
  { id: "double", operation: "double", indent: 1, text: "$Q \\gets 2Q$" },
];
const FROM_THE_LEFT: Line[] = [
  { id: "load", operation: "load", text: "$R \\gets P$, for the top bit" },
  { id: "loop", text: "**for** each further bit of $k$" },
  { id: "double", operation: "double", indent: 1, text: "$R \\gets 2R$" },
  { id: "add", operation: "add", indent: 1, text: "**if** it is set: $\\;R \\gets R + P$" },
];

/** A negative scalar has negative digits, so each addition is a subtraction. */
const subtracting = (line: Line): Line =>
  line.id === "add"
    ? { ...line, operation: "subtract", text: line.text.replace("+", "-") }
    : { ...line, text: line.text.replace("R \\gets P", "R \\gets -P") };

interface Props {
  readonly state: State;
  readonly run: Trace;
  /** The parts that stepping does not change, made by the parent so that React skips them at each step. */
  readonly controls: ReactNode;
  readonly scenePicker: ReactNode;
  readonly lanePicker: ReactNode;
}

/** Two machines on one clock. A step is a round, and the panes follow the Hessian machine. */
export function LanesBench({ state, run, controls, scenePicker, lanePicker }: Props) {
  const { curve, k, P, method, lanes, against } = state;
  const { field } = curve;
  const { steps, chain } = run;
  const machines = useMemo(
    () =>
      [
        machineOf(hessianForm(curve, method), lanes, steps),
        machineOf(rivalForm(curve, method, against), lanes, steps),
      ] as const,
    [curve, method, lanes, against, steps],
  );
  const [hessian, rival] = machines;
  const stepper = useUrlStepper(Math.max(hessian.total, rival.total));
  const tick = stepper.step;
  const span = spanAt(hessian, tick);
  const done = stepsDone(hessian, tick, steps.length);
  const latest = steps[done - 1];
  const column = steps[span?.step ?? -1]?.column ?? undefined;
  const rightToLeft = method === "binary-rtl";
  const lines = rightToLeft ? FROM_THE_RIGHT : FROM_THE_LEFT;
  const open = useCallback((index: number) => openStep(P, k, { method }, index), [P, k, method]);
  const narration = span
    ? `Round ${tick - span.start} of ${span.end - span.start}${tick === span.end ? `, ${narrate(steps[span.step])}` : "."}`
    : tick > 0
      ? "The Hessian machine has finished."
      : narrate(undefined);

  const side = (
    <>
      <Pseudocode lines={k < 0n ? lines.map(subtracting) : lines} current={span?.kind} />
      {chain.digits.length > 0 && (
        <DigitString
          chain={chain}
          current={column}
          reached={(other) => column === undefined || (rightToLeft ? other <= column : other >= column)}
          onPick={(picked) =>
            stepper.seek(hessian.spans.findLast(({ step }) => steps[step]?.column === picked)?.end ?? 0)
          }
        />
      )}
      <Accumulator
        title="Latest Hessian point"
        name={rightToLeft && latest?.kind === "double" ? "Q" : "R"}
        value={latest}
        field={field}
      />
      <CostPane
        title="Its work so far"
        spent={latest?.counts ?? NOTHING}
        total={steps.at(-1)?.counts ?? NOTHING}
        prices={PRICES}
      />
      <Result point={run.result} of={{ multiple: k, tau: 0n }} from={[P]} />
    </>
  );
  return (
    <>
      <MainFigure controls={controls} side={side}>
        <Caption>
          <span>A model of hardware, not a timing: sums are free. Point at a product to trace it.</span>
          {scenePicker}
        </Caption>
        {lanePicker}
        <Stage>
          <Lanes machines={machines} tick={tick} />
        </Stage>
        <Stepper stepper={stepper} narration={narration} />
      </MainFigure>
      <Unfold summary="Open this step: its formula, with the real field values">
        <StepFormula steps={steps} step={span ? span.step + 1 : done} open={open} field={field} />
      </Unfold>
      <Unfold summary="The figure as a table">
        <ScheduleTable machines={machines} />
        <StepTable steps={steps} field={field} />
      </Unfold>
    </>
  );
}

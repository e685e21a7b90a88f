import type { Walk } from "../../figures/staircase/layout.ts";
import { evaluationProgress } from "../../figures/staircase/progress.ts";
import { modelPrices, NOTHING } from "../../model/cost.ts";
import { shorten } from "../../model/format.ts";
import { type Run, resultOf, scalarsOf, type Task } from "../../model/runs.ts";
import { combinationText, narrate } from "../../model/steps.ts";
import { Unfold } from "../../ui/page/Section.tsx";
import { DigitString } from "../../ui/run/DigitString.tsx";
import { RunFormula, StepTable } from "../../ui/run/details.tsx";
import { Accumulator, CostPane, Pseudocode, Result, TableEntries } from "../../ui/run/panes.tsx";
import { Stepper } from "../../ui/run/Stepper.tsx";
import type { StepperState } from "../../ui/run/useStepper.ts";
import { evaluationLine, evaluationLines } from "./algorithms.ts";
import type { Scene } from "./scene.ts";

/** The entry that a step of the loop adds, or that a step before the loop makes. */
function entryOf(step: Run["steps"][number] | undefined, table: Run["table"]): number | undefined {
  if (step?.phase !== "precompute") return step?.entry ?? undefined;
  return table.findIndex(({ multiple }) => String(multiple) === String(step.multiple));
}

/** The multiplication itself: from the last cell to 2^0·3^0, one group operation at a time. */
export function evaluationScene(task: Task, run: Run, walk: Walk, stepper: StepperState): Scene {
  const { field } = task.curve;
  const { steps, table, chain } = run;
  const step = steps[stepper.step - 1];
  const total = run.cost;
  const progress = evaluationProgress(step);
  const hasTable = table.length > (task.second ? 2 : 1);
  const inLoop = step?.phase === "main";
  const cell = inLoop ? walk[step.column ?? 0] : walk.at(-1);
  const tag = inLoop ? combinationText(step, (digits) => shorten(digits, 9)) : step ? "building the table" : "start";
  const seekColumn = (column: number) => stepper.seek(steps.findLastIndex((other) => other.column === column) + 1);

  return {
    figure: {
      progress,
      standpoint: cell && { cell, text: tag },
      onPick: ({ column }) => seekColumn(column),
      subjectOf({ column }) {
        const own = steps.filter((other) => other.column === column);
        return { column, operations: own.map(({ kind }) => kind), entry: own.at(-1)?.entry ?? undefined };
      },
    },
    foot: (
      <>
        <DigitString chain={chain} current={step?.column} reached={progress.digitDone} onPick={seekColumn} />

        <Stepper stepper={stepper} narration={narrate(step)} />
      </>
    ),
    side: (
      <>
        <Pseudocode lines={evaluationLines(!!task.second, hasTable)} current={evaluationLine(step)} />
        <Accumulator
          title={step && !inLoop ? "For the table" : "Accumulator"}
          name={inLoop ? "R" : "T"}
          value={step}
          field={field}
        />
        {hasTable && <TableEntries table={table} field={field} current={entryOf(step, table)} />}
        <CostPane
          spent={stepper.step === steps.length ? total : (step?.counts ?? NOTHING)}
          total={total}
          prices={modelPrices(field)}
        />
        <Result
          point={resultOf(task, run)}
          of={{ multiple: scalarsOf(task), tau: 0n }}
          from={task.second ? [task.P, task.second.Q] : [task.P]}
        />
      </>
    ),
    depth: (
      <>
        <Unfold summary="Open this step: its formula, with the real field values">
          <RunFormula {...{ task, run }} done={stepper.step} />
        </Unfold>
        <Unfold summary="The figure as a table">
          <StepTable steps={steps} field={field} />
        </Unfold>
      </>
    ),
  };
}

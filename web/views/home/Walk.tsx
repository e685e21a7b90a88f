import { useMemo } from "react";
import { curve, trace } from "scalarscope";
import { evaluationProgress, layoutWalk, sumTex } from "../../figures/staircase/layout.ts";
import { Staircase } from "../../figures/staircase/Staircase.tsx";
import { OPERATION_WORDS } from "../../model/operations.ts";
import { combinationText, narrate } from "../../model/steps.ts";
import { OperationIcon } from "../../ui/drawing/OperationMark.tsx";
import { Caption, MainFigure, Stage } from "../../ui/page/MainFigure.tsx";
import { useHoverLink } from "../../ui/run/hover.tsx";
import { Stepper } from "../../ui/run/Stepper.tsx";
import { Tex, Var } from "../../ui/text/Tex.tsx";
import { useTour } from "./useTour.ts";

export const K = 703n;

export const runOfWalk = () => trace(curve("tiny-W97").G, K, { method: "hbtns" });

/** The staircase of 703, walking by itself over the multiples that it passes. */
export function Walk({ run: { chain, steps } }: { run: ReturnType<typeof runOfWalk> }) {
  const walk = useMemo(() => layoutWalk(chain), [chain]);
  const stepper = useTour(steps.length);
  const link = useHoverLink();
  const step = steps[stepper.step - 1];
  const cell = walk[step?.column ?? walk.length - 1];
  return (
    <MainFigure>
      <Caption>
        <p>
          <Tex>{`${K} = ${sumTex(walk)}`}</Tex>, so {steps.length - 1} operations reach <Tex>{`${K}P`}</Tex>.
        </p>
      </Caption>
      <Stage>
        <Staircase
          label={`The staircase of ${K}: ${steps.map((each) => combinationText(each)).join(", ")}`}
          walk={walk}
          name="HBTNS"
          leastWidth={5}
          progress={evaluationProgress(step)}
          marker={cell && { cell, text: step ? combinationText(step) : "start" }}
          onPick={({ column }) => stepper.seek(steps.findLastIndex((other) => other.column === column) + 1)}
        />
      </Stage>
      <ol className="multiples" aria-label="The multiples on the way">
        {steps.map(({ kind, multiple, column }, index) => (
          <li
            key={multiple}
            data-operation={kind}
            data-reached={!step || index < stepper.step}
            aria-current={index === stepper.step - 1 ? "step" : undefined}
            {...link({ column: column ?? undefined, operations: [kind] })}
          >
            <span>
              <OperationIcon operation={kind} /> {index === 0 ? "start" : OPERATION_WORDS[kind].verb}
            </span>
            <span>
              {multiple > 1n && String(multiple)}
              <Var>P</Var>
            </span>
          </li>
        ))}
      </ol>
      <Stepper stepper={stepper} narration={narrate(step)} />
    </MainFigure>
  );
}

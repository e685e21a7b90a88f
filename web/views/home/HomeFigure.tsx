import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { curve } from "scalarscope";
import { useQueryText } from "../../app/state/location.ts";
import { evaluationProgress, layoutWalk, sumTex } from "../../figures/staircase/layout.ts";
import { Staircase } from "../../figures/staircase/Staircase.tsx";
import { OPERATION_WORDS } from "../../model/operations.ts";
import { singleRun } from "../../model/runs.ts";
import { combinationText, narrate } from "../../model/steps.ts";
import { OperationIcon } from "../../ui/drawing/OperationMark.tsx";
import { useHoverLink } from "../../ui/run/hover.tsx";
import { SteppedFigure } from "../../ui/run/SteppedFigure.tsx";
import { type StepperState, useUrlStepper } from "../../ui/run/useStepper.ts";
import { Var } from "../../ui/text/Tex.tsx";

/** How many steps' time the finished walk stays before it starts over. */
const RESTING_STEPS = 3;

const reducedMotion = window.matchMedia("(prefers-reduced-motion: reduce)");

function subscribe(listener: () => void): () => void {
  reducedMotion.addEventListener("change", listener);
  return () => reducedMotion.removeEventListener("change", listener);
}

/**
 * A stepper that plays in a loop by itself, leaving the address alone. Once the visitor touches it, or the link
 * names a step, it is the URL's stepper like any other.
 */
function useAutoplay(count: number): StepperState {
  const stepper = useUrlStepper(count);
  const still = useSyncExternalStore(subscribe, () => reducedMotion.matches);
  const automatic = useQueryText("step") === null && !still;
  const [ticks, setTicks] = useState(0);
  const { speed } = stepper;

  useEffect(() => {
    if (!automatic) return undefined;
    const timer = window.setInterval(() => setTicks((tick) => tick + 1), 1000 / speed);
    return () => window.clearInterval(timer);
  }, [automatic, speed]);

  if (!automatic) return stepper;
  const step = Math.min(count, ticks % (count + 1 + RESTING_STEPS));
  return { ...stepper, step, playing: true, toggle: () => stepper.seek(step) };
}

export const K = 703n;

/** The staircase of 703, which plays by itself, over a list of the multiples that it passes. */
export function HomeFigure() {
  const { chain, steps } = useMemo(() => singleRun({ P: curve("tiny-W97").G, k: K }, { method: "hbtns" }), []);
  const walk = useMemo(() => layoutWalk(chain), [chain]);
  const stepper = useAutoplay(steps.length);
  const link = useHoverLink();
  const step = steps[stepper.step - 1];
  const cell = walk[step?.column ?? walk.length - 1];
  return (
    <SteppedFigure
      caption={`$${K} = ${sumTex(walk)}$, so ${steps.length - 1} operations reach $${K}P$.`}
      figure={
        <Staircase
          label={`The staircase of ${K}: ${steps.map((each) => combinationText(each)).join(", ")}`}
          walk={walk}
          name="HBTNS"
          leastWidth={5}
          progress={evaluationProgress(step)}
          marker={cell && { cell, text: step ? combinationText(step) : "start" }}
          onPick={({ column }) => stepper.seek(steps.findLastIndex((other) => other.column === column) + 1)}
        />
      }
      below={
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
      }
      stepper={stepper}
      narration={narrate(step)}
    />
  );
}

import { type ReactNode, useMemo } from "react";
import { type Point, trace, tracePair } from "scalarscope";
import { openPairStep, openStep } from "scalarscope-inspect";
import type { UrlState } from "../../app/state/useUrlState.ts";
import { canDrawLines, pointsOf } from "../../figures/points/plane.ts";
import { shorten } from "../../model/format.ts";
import { pointText } from "../../model/input/point.ts";
import type { Line } from "../../model/pseudocode.ts";
import { Caption, MainFigure, Pane, Stage } from "../../ui/page/MainFigure.tsx";
import { Unfold } from "../../ui/page/Section.tsx";
import { StepFormula } from "../../ui/run/details.tsx";
import { Pseudocode, Result } from "../../ui/run/panes.tsx";
import { Stepper } from "../../ui/run/Stepper.tsx";
import { useUrlStepper } from "../../ui/run/useStepper.ts";
import { Rich } from "../../ui/text/Tex.tsx";
import { STAGES } from "./Construction.tsx";
import { FieldPlane } from "./FieldPlane.tsx";
import { FieldSum } from "./FieldSum.tsx";
import { PointTable } from "./PointTable.tsx";
import { Diptych } from "./parts.tsx";
import { RealPlane } from "./RealPlane.tsx";
import { realSum, sampled } from "./realSum.ts";
import { SumValues } from "./SumValues.tsx";
import { placeText, type State } from "./state.ts";

/** Interleaving with no window makes 1·P + 1·Q a single addition. */
const ADDING = { method: "interleave", w: 2 };
const DOUBLING = { method: "binary" };

const runOf = (P: Point, Q: Point | undefined) =>
  Q
    ? { ...tracePair(P, 1n, Q, 1n, ADDING), open: (index: number) => openPairStep(P, 1n, Q, 1n, ADDING, index) }
    : { ...trace(P, 2n, DOUBLING), open: (index: number) => openStep(P, 2n, DOUBLING, index) };

const ruleFor = (doubling: boolean): Line[] => [
  { id: "1", text: doubling ? "1. Draw the tangent at $P$." : "1. Draw the line through $P$ and $Q$." },
  { id: "2", text: "2. It meets the curve once more, at $R$." },
  {
    id: "3",
    operation: doubling ? "double" : "add",
    text: `3. The mirror image of $R$ is $${doubling ? "2P" : "P + Q"}$.`,
  },
];

export interface BenchProps {
  readonly url: UrlState<State>;
  /** The parts that stepping does not change, made by the parent so that React skips them at each step. */
  readonly controls: ReactNode;
  readonly scenePicker: ReactNode;
}

/** One addition or doubling, over the reals and over a finite field at once. */
export function SumBench({ url: { state, set }, controls, scenePicker }: BenchProps) {
  const { curve, P, show } = state;
  const Q = show === "add" ? state.Q : undefined;
  const { a, b } = state.real;
  const drawn = useMemo(() => sampled({ a, b }), [a, b]);
  const real = useMemo(() => realSum(drawn, state.realP, Q && state.realQ), [drawn, state, Q]);
  const run = useMemo(() => runOf(P, Q), [P, Q]);
  const stepper = useUrlStepper(STAGES);
  const stage = stepper.step || STAGES;
  const rule = ruleFor(!Q);
  const sumText = `${Q ? "P + Q" : "2P"} = ${shorten(pointText(run.result), 41)}`;

  const side = (
    <>
      <Pseudocode title="The rule" lines={rule} current={String(stepper.step)} />
      <SumValues {...{ real, P, Q }} sum={run.result} steps={run.steps} />
      <Result
        point={run.result}
        of={Q ? { multiple: [1n, 1n], tau: [0n, 0n] } : { multiple: 2n, tau: 0n }}
        from={Q ? [P, Q] : [P]}
      />
      <Pane title="In a finite field">
        <p className="note">
          {canDrawLines(curve.field)
            ? "The line is straight, but coordinates count modulo a prime: it leaves by one edge and comes back by the opposite one."
            : "The three points satisfy one linear equation, but in this field its solutions do not look like a line. The dotted path only joins them up."}
        </p>
      </Pane>
    </>
  );
  return (
    <>
      <MainFigure {...{ controls, side }}>
        <Caption>
          <p>
            <Rich>
              {Q
                ? `Click to place $P$, then $Q$, ${pointsOf(curve).length > 0 ? "in either picture" : "on the real curve"}. Or drag them.`
                : "With $Q$ on top of $P$, the line is the tangent."}
            </Rich>
          </p>
          {scenePicker}
        </Caption>
        <Stage>
          <Diptych label={`The chord and tangent rule over the reals, and over a finite field, where ${sumText}`}>
            {([first, second]) => (
              <>
                <RealPlane
                  panel={first}
                  {...{ real, stage }}
                  onMove={(key, place, mode) => set({ [key]: placeText(place) }, mode)}
                />
                <FieldPlane
                  panel={second}
                  curve={curve}
                  movable={Q ? { P, Q } : { P }}
                  onMove={(key, text, mode) => set({ [key]: text }, mode)}
                >
                  <FieldSum panel={second} {...{ P, Q, stage }} sum={run.result} />
                </FieldPlane>
              </>
            )}
          </Diptych>
        </Stage>
        <Stepper stepper={stepper} narration={rule[stepper.step - 1]?.text.replaceAll("$", "") ?? sumText} />
      </MainFigure>
      <Unfold summary="Open this step: its formula, with the real field values">
        <StepFormula steps={run.steps} step={run.steps.length} open={run.open} field={curve.field} />
      </Unfold>
      <PointTable P={P} />
    </>
  );
}

import { type ReactNode, useCallback, useMemo } from "react";
import type { Point } from "scalarscope";
import type { UrlState } from "../../app/state/useUrlState.ts";
import { isDrawnWhole } from "../../figures/points/fieldSquare.ts";
import { type Mark, TwinClouds } from "../../figures/points/TwinClouds.tsx";
import { TwinTable } from "../../figures/points/TwinTable.tsx";
import { decimal } from "../../model/format.ts";
import { pickedPoint } from "../../model/input/point.ts";
import { Bar, Caption, MainFigure, Stage } from "../../ui/page/MainFigure.tsx";
import { Unfold } from "../../ui/page/Section.tsx";
import { StepTable } from "../../ui/run/details.tsx";
import { Stepper } from "../../ui/run/Stepper.tsx";
import { useUrlStepper } from "../../ui/run/useStepper.ts";
import { Rich } from "../../ui/text/Tex.tsx";
import type { Climb } from "./climb.ts";
import { Ladders } from "./Ladders.tsx";
import { MODELS } from "./models.ts";
import { MAPS, type Moment, momentOf, stepCount } from "./moment.ts";
import { Opened } from "./Opened.tsx";
import { multipleText } from "./Rails.tsx";
import { Side } from "./Side.tsx";
import type { State } from "./state.ts";
import { Trip } from "./Trip.tsx";

function sentenceOf({ show, curve }: State): string {
  if (show === "ladder") return "Every bit adds the two rails and doubles one, so they stay $P$ apart.";
  const dots = isDrawnWhole(curve.field) ? `All ${decimal(Number(curve.n * curve.h))} points` : "A few of the points";
  return show === "trip"
    ? `${dots}, in three forms. $P$ goes out, and $kP$ comes home.`
    : `${dots}, in both forms. Point at one to find its twin.`;
}

function marksOf({ P, k, curve }: State, { run }: Climb, { phase, step }: Moment): Mark[] {
  const start: Mark = { point: P, label: "$P$", series: 1 };
  if (step) return [{ point: curve.point(...step.point), label: multipleText(step.multiple, 7), series: 4 }, start];
  const end: Mark = { point: run.result, label: multipleText(k, 7), series: 4 };
  return phase === "recover" ? [end, start] : [start, end];
}

interface Props {
  readonly url: UrlState<State>;
  readonly climb: Climb;
  /** The parts that stepping does not change, made by the parent so that React skips them at each step. */
  readonly controls: ReactNode;
  readonly scenePicker: ReactNode;
}

export function Bench({ url: { state, set }, climb, controls, scenePicker }: Props) {
  const { show, curve, k, P } = state;
  const { field } = curve;
  const withMaps = show === "trip";
  const stepper = useUrlStepper(stepCount(climb, withMaps));
  const moment = momentOf(climb, withMaps, stepper.step);
  const onRung = (rung: number) => stepper.seek(2 * rung + (withMaps ? MAPS.length : 0));
  const onPick = useCallback((point: Point) => set(pickedPoint(point, curve)), [set, curve]);
  const twins = useMemo(
    () =>
      [
        { ...MODELS[0], curve },
        { ...MODELS[2], curve: curve.huff ?? curve },
      ] as const,
    [curve],
  );

  return (
    <>
      <MainFigure controls={controls} side={<Side {...{ state, climb, moment, onRung }} playing={stepper.playing} />}>
        <Caption>
          <span>
            <Rich>{sentenceOf(state)}</Rich>
          </span>
          {scenePicker}
        </Caption>
        {climb.exceptional && (
          <Bar className="muted">
            <p>
              <Rich>
                {
                  "This $P$ is its own negative. The formulas in $(W : Z)$ fail there, so both ladders run in $(X : Z)$."
                }
              </Rich>
            </p>
          </Bar>
        )}
        <Stage>
          {show === "trip" && <Trip {...{ P, k, climb, moment }} />}
          {show === "points" && <TwinClouds {...{ twins, onPick }} marks={marksOf(state, climb, moment)} />}
          {show === "ladder" && <Ladders {...{ curve, climb, moment, onRung }} />}
        </Stage>
        <Stepper stepper={stepper} narration={moment.narration} />
      </MainFigure>
      <Unfold summary="Open this step: its formula, with the real field values">
        <Opened climb={climb} moment={moment} field={field} />
      </Unfold>
      <Unfold summary="The figure as a table">
        {show === "points" ? (
          <TwinTable twins={twins} />
        ) : (
          <StepTable steps={climb.run.steps} field={field} letters={MODELS[0].names} />
        )}
      </Unfold>
    </>
  );
}

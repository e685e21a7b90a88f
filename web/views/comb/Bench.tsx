import { type ReactNode, useMemo } from "react";
import type { UrlState } from "../../app/state/useUrlState.ts";
import { CombOffers } from "../../figures/comb/CombOffers.tsx";
import { JobStatus } from "../../ui/page/JobStatus.tsx";
import { Caption, MainFigure, Stage } from "../../ui/page/MainFigure.tsx";
import { useUrlStepper } from "../../ui/run/useStepper.ts";
import { compareScene } from "./compareScene.tsx";
import { latticeScene } from "./lattice/latticeScene.tsx";
import { walkOf } from "./lattice/walk.ts";
import { matrixScene } from "./matrixScene.tsx";
import type { CombRun } from "./runs.ts";
import type { Scene } from "./scene.ts";
import type { State } from "./state.ts";
import { useRuns } from "./useRuns.ts";

interface Props {
  readonly url: UrlState<State>;
  /** The parts that stepping does not change, made by the parent so that React skips them at each step. */
  readonly controls: ReactNode;
  readonly scenePicker: ReactNode;
}

const stepsIn = (show: State["show"], runs: readonly CombRun[]): number =>
  Math.max(0, ...runs.map(({ comb, steps }) => (show === "compare" ? comb.span : steps.length)));

export function Bench({ url, controls, scenePicker }: Props) {
  const { state } = url;
  const { show, curve, k, reduce } = state;
  const { runs = [], job } = useRuns(url);
  const walk = useMemo(() => (show === "lattice" ? walkOf(curve, k, reduce) : undefined), [show, curve, k, reduce]);
  const stepper = useUrlStepper(walk ? walk.chain.digits.length : stepsIn(show, runs));

  function sceneNow(): Scene {
    if (walk) return latticeScene(state, walk, stepper);
    if (runs[0]) return show === "compare" ? compareScene(state, runs, stepper) : matrixScene(state, runs[0], stepper);
    const figure = (
      <div className="comb-waiting">
        <JobStatus job={job} doing="Building the table" />
      </div>
    );
    return { sentence: "A table this large takes a moment", figure, side: <div /> };
  }
  const { sentence, figure, foot, side, depth } = sceneNow();

  return (
    <>
      <MainFigure controls={controls} side={side}>
        <Caption>
          <span className="comb-sentence">{sentence}</span>
          {scenePicker}
        </Caption>
        <Stage>{figure}</Stage>
        {foot}
        {!walk && runs.map(({ method, comb }) => <CombOffers key={method} {...{ method, comb }} />)}
      </MainFigure>
      {depth}
    </>
  );
}

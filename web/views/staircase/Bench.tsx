import { type ReactNode, useMemo } from "react";
import type { UrlState } from "../../app/state/useUrlState.ts";
import { hasDigit, layoutWalk, windowOf } from "../../figures/staircase/layout.ts";
import type { Overlay } from "../../figures/staircase/Overlays.tsx";
import { Staircase } from "../../figures/staircase/Staircase.tsx";
import { plural, shorten, signed } from "../../model/format.ts";
import { methodLabel } from "../../model/methods.ts";
import { chainOf } from "../../model/ownWalk.ts";
import { chainFor, leftoversOf, optionsFor, runOf, runOfChain, scalarsOf } from "../../model/runs.ts";
import { MethodIdea } from "../../ui/inputs/MethodPicker.tsx";
import { Caption, MainFigure, Stage } from "../../ui/page/MainFigure.tsx";
import { useUrlStepper } from "../../ui/run/useStepper.ts";
import { appraise } from "./appraisal.ts";
import { drawingScene, MoveBar } from "./drawingScene.tsx";
import { evaluationScene } from "./evaluationScene.tsx";
import { recodingScene } from "./recodingScene.tsx";
import { Sentence } from "./Sentence.tsx";
import type { State } from "./state.ts";

/** Asks the core for all that the chosen scene needs, and for nothing else. */
function compute(state: State) {
  const { curve, k, P, method, w, show, ownWalk } = state;
  const options = optionsFor(curve, method.name, w);
  if (show === "draw") {
    const chain = chainOf(ownWalk);
    const run = ownWalk.offers.length === 0 ? runOfChain(P, chain) : undefined;
    return { chain, run, appraisal: appraise(ownWalk, k, curve) };
  }
  if (show === "recode") {
    return { chain: chainFor(scalarsOf(state), options), leftovers: leftoversOf(scalarsOf(state), options) };
  }
  const run = runOf(state, options);
  return { chain: run.chain, run };
}

interface Props {
  readonly url: UrlState<State>;
  readonly overlays: readonly Overlay[];
  /** The parts that stepping does not change, made by the parent so that React skips them at each step. */
  readonly controls: ReactNode;
  readonly scenePicker: ReactNode;
  readonly comparePicker: ReactNode;
}

export function Bench({ url, overlays, controls, scenePicker, comparePicker }: Props) {
  const { state } = url;
  const { method, w, show, ownWalk } = state;
  const { chain, run, leftovers, appraisal } = useMemo(() => compute(state), [state]);
  const walk = useMemo(() => layoutWalk(chain), [chain]);
  const window = useMemo(() => (show === "draw" ? undefined : windowOf(method.name, w)), [show, method, w]);
  const stepper = useUrlStepper(leftovers ? walk.length : (run?.steps.length ?? 0));

  const drawing = appraisal && { ...url.bind("walk"), ownWalk, appraisal };
  const scene = run
    ? evaluationScene(state, run, walk, stepper)
    : drawing
      ? drawingScene(state, drawing, walk)
      : recodingScene(state, { chain, walk, leftovers: leftovers ?? [] }, stepper);
  const name = drawing ? undefined : methodLabel(method.name, w);
  const scalars = scalarsOf(state).map((scalar) => shorten(signed(scalar), 21));
  const size = `${plural(walk.length, "cell")}, ${walk.filter(hasDigit).length} with a digit`;

  return (
    <>
      <MainFigure controls={controls} side={scene.side}>
        <Caption>
          <Sentence task={state} name={name} walk={run || leftovers ? walk : undefined} />
          {scenePicker}
        </Caption>
        {!drawing && <MethodIdea name={method.name} w={w} />}
        {comparePicker}
        <Stage>
          <Staircase
            label={`The staircase of ${scalars.join(" and ")} by ${name ?? "your own moves"}: ${size}`}
            name={name ?? "Your walk"}
            {...{ walk, overlays, window }}
            {...scene.figure}
          />
        </Stage>
        {scene.foot}
        {drawing && <MoveBar {...drawing} />}
      </MainFigure>
      {scene.depth}
    </>
  );
}

import { type ReactNode, useMemo } from "react";
import { methodTraits } from "scalarscope-inspect";
import type { UrlState } from "../../app/state/useUrlState.ts";
import { modelPrices, NOTHING } from "../../model/cost.ts";
import { magnitude } from "../../model/format.ts";
import { methodLabel } from "../../model/methods.ts";
import { listingOf } from "../../model/pseudocode.ts";
import { narrate } from "../../model/steps.ts";
import { Caption, MainFigure, Pane, Stage } from "../../ui/page/MainFigure.tsx";
import { Accumulator, CostPane, Pseudocode, Result } from "../../ui/run/panes.tsx";
import { Stepper } from "../../ui/run/Stepper.tsx";
import { useUrlStepper } from "../../ui/run/useStepper.ts";
import { LongNumber } from "../../ui/text/LongNumber.tsx";
import { Var } from "../../ui/text/Tex.tsx";
import { Depth } from "./Depth.tsx";
import { type Lane, layoutLane } from "./layout.ts";
import { Scope } from "./Scope.tsx";
import { following, methodsDrawn, type State } from "./state.ts";

interface Props {
  readonly url: UrlState<State>;
  /** The parts that stepping does not change, made by the parent so that React skips them at each step. */
  readonly controls: ReactNode;
  readonly modePicker: ReactNode;
  readonly lanePicker: ReactNode;
  readonly guessBar: ReactNode;
}

function lanesOf(state: State) {
  const { P, k, method, w, nafWindow } = state;
  const stepped = layoutLane(P, k, method.name, w);
  const lanes = methodsDrawn(state).map((name) =>
    name === method.name ? stepped : layoutLane(P, k, name, name === "wnaf" ? nafWindow : undefined),
  );
  return { stepped, lanes, prices: modelPrices(P.curve.field) };
}

export function Bench({ url, controls, modePicker, lanePicker, guessBar }: Props) {
  const { state } = url;
  const { curve, k, hide } = state;
  const { stepped, lanes, prices } = useMemo(() => lanesOf(state), [state]);
  const { steps, bursts, method, w } = stepped;
  const stepper = useUrlStepper(steps.length);
  const step = steps[stepper.step - 1];
  const seen = bursts[stepper.step - 1]?.seen;

  function pick(lane: Lane, target: number) {
    if (lane === stepped) stepper.seek(target);
    else url.set({ ...following(state, lane.method), compare: methodsDrawn(state).join(), step: target });
  }

  const side = (
    <>
      <Pseudocode
        title={methodLabel(method, w)}
        lines={listingOf(state, stepped).lines}
        current={hide ? undefined : step?.kind}
      />
      {!hide && (
        <Accumulator
          title={methodTraits(method, curve).family === "ladder" ? "Just computed" : "Accumulator"}
          value={step}
          field={curve.field}
        />
      )}
      <CostPane spent={step?.counts ?? NOTHING} total={steps.at(-1)?.counts ?? NOTHING} prices={prices} />

      <Pane title="This is a model">
        Nothing here was measured. Each peak is a field operation that the core counted: tall for a multiplication,
        short for a squaring.
      </Pane>
      {!hide && <Result point={curve.point(...stepped.result)} of={{ multiple: k, tau: 0n }} from={[state.P]} />}
    </>
  );
  return (
    <>
      <MainFigure controls={controls} side={side}>
        <Caption>
          <span className="leak-sentence">
            <b className="leak-badge">Model</b> Traces of{" "}
            {hide ? (
              "a hidden key"
            ) : (
              <>
                the key <Var>{k < 0n ? "|k|" : "k"}</Var> = <LongNumber value={magnitude(k).toString(2)} most={21} />
                <sub>2</sub>
              </>
            )}
          </span>
          {modePicker}
        </Caption>
        {lanePicker}
        {guessBar}
        <Stage>
          <Scope {...{ lanes, stepped, prices, hide }} step={stepper.step} onPick={pick} />
        </Stage>
        <Stepper stepper={stepper} narration={hide && seen ? `Step ${stepper.step}: ${seen}.` : narrate(step)} />
      </MainFigure>
      <Depth {...{ state, lanes, stepped }} step={stepper.step} />
    </>
  );
}

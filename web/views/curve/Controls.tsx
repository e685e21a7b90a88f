import type { UrlState } from "../../app/state/useUrlState.ts";
import { signed } from "../../model/format.ts";
import { ScenePicker } from "../../ui/inputs/Choices.tsx";
import { CurvePicker } from "../../ui/inputs/CurvePicker.tsx";
import { Slider } from "../../ui/inputs/Field.tsx";
import { MethodPicker } from "../../ui/inputs/MethodPicker.tsx";
import { PointField } from "../../ui/inputs/PointField.tsx";
import { ScalarField } from "../../ui/inputs/ScalarField.tsx";
import { Var } from "../../ui/text/Tex.tsx";
import { METHODS, REAL_RANGES, type State } from "./state.ts";

interface Props {
  readonly url: UrlState<State>;
}

/** Each control stands over the picture that it changes. */
export const SumControls = ({ url: { state, bind } }: Props) => (
  <>
    <div className="controls real-controls">
      {(["a", "b"] as const).map((key) => (
        <Slider
          key={key}
          label={
            <>
              Real coefficient <Var>{key}</Var>
            </>
          }
          hint={signed(state.real[key])}
          step={0.1}
          {...REAL_RANGES[key]}
          {...bind(key)}
        />
      ))}
    </div>
    <CurvePicker {...bind("curve")} />
    <PointField curve={state.curve} {...bind("P")} />
    {state.show === "add" && <PointField name="Q" curve={state.curve} {...bind("Q")} />}
  </>
);

export function HopControls({ url: { state, bind, set } }: Props) {
  const { curve, method, w, show } = state;
  return (
    <>
      <CurvePicker {...bind("curve")} />
      <ScalarField curve={curve} {...bind("k")} />
      <PointField curve={curve} {...bind("P")} />
      {show === "multiply" && <MethodPicker {...{ curve, method, w }} offered={METHODS} onChange={set} />}
    </>
  );
}

export const Scenes = ({ url }: Props) => (
  <ScenePicker
    label="What to show"
    options={[
      { value: "add", label: "Add" },
      { value: "double", label: "Double" },
      { value: "repeat", label: "Keep adding" },
      { value: "multiply", label: "Multiply" },
    ]}
    url={url}
    kept={url.state.show === "add" || url.state.show === "double" ? ["P", "realP"] : ["P", "k"]}
  />
);

import { useQueryText } from "../../app/state/location.ts";
import type { UrlState } from "../../app/state/useUrlState.ts";
import { methodLabel } from "../../model/methods.ts";
import { Chips, Segmented } from "../../ui/inputs/Choices.tsx";
import { CurvePicker } from "../../ui/inputs/CurvePicker.tsx";
import { MethodPicker } from "../../ui/inputs/MethodPicker.tsx";
import { PointField } from "../../ui/inputs/PointField.tsx";
import { ScalarField } from "../../ui/inputs/ScalarField.tsx";
import { Bar } from "../../ui/page/MainFigure.tsx";
import { following, METHODS, newPuzzle, type State } from "./state.ts";

interface Props {
  readonly url: UrlState<State>;
}

export function Controls({ url }: Props) {
  const { curve, method, w, hide } = url.state;
  return (
    <>
      <CurvePicker {...url.bind("curve")} />
      {!hide && <ScalarField curve={curve} {...url.bind("k")} />}
      <PointField curve={curve} {...url.bind("P")} />
      <MethodPicker
        {...{ curve, method, w }}
        offered={METHODS}
        onChange={(patch) => url.set(patch.method ? following(url.state, String(patch.method)) : patch)}
      />
    </>
  );
}

/** A key that the link names is hidden as it is. Only the opening example gives way to a fresh one. */
export function ModePicker({ url }: Props) {
  const named = useQueryText("k") !== null || url.bind("seed").text !== "";
  return (
    <Segmented
      label="Who reads the trace"
      options={[
        { value: "0", label: "Show the key" },
        { value: "1", label: "Read it yourself" },
      ]}
      text={url.bind("hide").text}
      onText={(hide) => url.set(hide === "0" ? { hide: null } : named ? { hide } : newPuzzle())}
    />
  );
}

export const LanePicker = ({ url }: Props) => (
  <Bar className="leak-bar">
    <Chips
      label="Traces"
      options={METHODS.map((name) => ({
        value: name,
        label: methodLabel(name),
        always: name === url.state.method.name,
      }))}
      {...url.bind("compare")}
    />
  </Bar>
);

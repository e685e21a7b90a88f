import type { UrlState } from "../../app/state/useUrlState.ts";
import { Segmented } from "../../ui/inputs/Choices.tsx";
import { CurvePicker } from "../../ui/inputs/CurvePicker.tsx";
import { Select, Slider } from "../../ui/inputs/Field.tsx";
import { MethodPicker } from "../../ui/inputs/MethodPicker.tsx";
import { PointField } from "../../ui/inputs/PointField.tsx";
import { ScalarField } from "../../ui/inputs/ScalarField.tsx";
import { Var } from "../../ui/text/Tex.tsx";
import { isKoblitz, METHODS, type State } from "./state.ts";

interface Props {
  readonly url: UrlState<State>;
}

export const RowSlider = ({ url: { state, bind } }: Props) => (
  <Slider
    label={
      <>
        Window <Var>w</Var>
      </>
    }
    min={Math.min(...state.method.windows)}
    max={Math.max(...state.method.windows)}
    {...bind("w")}
  />
);

export function Controls({ url }: Props) {
  const { state, bind, set } = url;
  const { curve, method, show } = state;
  return (
    <>
      <CurvePicker {...bind("curve")} />
      <ScalarField curve={curve} {...bind("k")} />
      {show !== "lattice" && <PointField curve={curve} {...bind("P")} />}
      {show === "matrix" && (
        // Every comb takes the same windows, so w outlasts a change of method.
        <MethodPicker
          {...{ curve, method }}
          w={undefined}
          offered={METHODS}
          onChange={(patch) => set({ method: patch.method ?? null })}
        />
      )}
      {show === "lattice" ? (
        <Select
          label="Start from"
          options={[
            { value: "1", label: "k modulo δ" },
            { value: "0", label: "k itself" },
          ]}
          {...bind("reduce")}
        />
      ) : (
        <RowSlider url={url} />
      )}
    </>
  );
}

export function ScenePicker({ url }: Props) {
  const { curve, show } = url.state;
  const koblitz = isKoblitz(curve);
  // The walk opens on another example than the matrices do, so the link must name k for it to stay.
  const choose = (next: string) =>
    url.set({ show: next, ...([show, next].includes("lattice") && { k: url.bind("k").text }) });
  return (
    <Segmented
      label="What to show"
      options={[
        { value: "matrix", label: "Matrix" },
        { value: "compare", label: koblitz ? "Three combs" : "Two combs" },
        { value: "lattice", label: "Walk on Z[τ]", disabledReason: koblitz ? undefined : "Needs a Koblitz curve" },
      ]}
      text={show}
      onText={choose}
    />
  );
}

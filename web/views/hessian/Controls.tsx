import type { UrlState } from "../../app/state/useUrlState.ts";
import { ScenePicker, Segmented } from "../../ui/inputs/Choices.tsx";
import { CurvePicker } from "../../ui/inputs/CurvePicker.tsx";
import { Select, Slider } from "../../ui/inputs/Field.tsx";
import { PointInModelsField } from "../../ui/inputs/PointField.tsx";
import { ScalarField } from "../../ui/inputs/ScalarField.tsx";
import { Bar } from "../../ui/page/MainFigure.tsx";
import { Var } from "../../ui/text/Tex.tsx";
import { RIVAL_NAMES, RIVALS, standInFor } from "./forms.ts";
import { curveFilter, LANES, SHAPES, type State } from "./state.ts";

interface Props {
  readonly url: UrlState<State>;
}

const SCENES = [
  { value: "lanes", label: "Lanes" },
  { value: "symmetry", label: "Symmetry" },
  { value: "map", label: "Map" },
];

const DIRECTIONS = [
  { value: "binary-rtl", label: "Right to left" },
  { value: "binary", label: "Left to right" },
];

const FORMS = { hessian: "Hessian form", weierstrass: "Weierstrass form" };

export function Controls({ url }: Props) {
  const { state, bind } = url;
  const { curve, show } = state;

  return (
    <>
      <CurvePicker filter={curveFilter} {...bind("curve")} />
      {show === "lanes" && <ScalarField curve={curve} {...bind("k")} />}
      <PointInModelsField url={url} labels={FORMS} />
      {show === "lanes" && (
        <Select className="method-field" label="Double and add" options={DIRECTIONS} {...bind("method")} />
      )}
      {show === "symmetry" && (
        <Slider
          label={
            <>
              The real curve’s <Var>D</Var>
            </>
          }
          {...SHAPES}
          {...bind("shape")}
        />
      )}
    </>
  );
}

export const Scenes = ({ url }: Props) => (
  <ScenePicker label="Figure" options={SCENES} url={url} kept={["curve", "P"]} />
);

/** In the card, so that it is still at hand in a lecture. */
export function LanePicker({ url: { state, bind } }: Props) {
  const rivals = RIVALS.map((value) => {
    const standIn = standInFor(state.curve, value);
    return { value, label: standIn ? `${RIVAL_NAMES[value]} on ${standIn}` : RIVAL_NAMES[value] };
  });
  return (
    <Bar className="hessian-switches">
      <div>
        <b aria-hidden="true">Multipliers</b>
        <Segmented
          label="Multipliers"
          options={LANES.map((lanes) => ({ value: String(lanes), label: lanes }))}
          {...bind("lanes")}
        />
      </div>
      <div>
        <b aria-hidden="true">Beside</b>
        <Segmented label="Beside" options={rivals} {...bind("against")} />
      </div>
    </Bar>
  );
}

import { Chips, Segmented } from "../../inputs/Choices.tsx";
import { CurvePicker } from "../../inputs/CurvePicker.tsx";
import { MethodPicker } from "../../inputs/MethodPicker.tsx";
import { PointField } from "../../inputs/PointField.tsx";
import { ScalarField } from "../../inputs/ScalarField.tsx";
import { Bar } from "../../page/Workbench.tsx";
import type { UrlState } from "../../state/useUrlState.ts";
import { decimal } from "../../text/format.ts";
import type { Rival } from "./rivals.ts";
import { METHODS, MOST_BITS, type State } from "./state.ts";

interface Props {
  readonly url: UrlState<State>;
}

export function Controls({ url: { state, bind, set } }: Props) {
  const { curve, method, w, second, show } = state;
  return (
    <>
      <CurvePicker {...bind("curve")} />
      <ScalarField curve={curve} mostBits={MOST_BITS} {...bind("k")} />
      <PointField curve={curve} {...bind("P")} />
      {show !== "draw" && <MethodPicker {...{ curve, method, w }} offered={METHODS} onChange={set} />}
      {second && (
        <div className="controls second-row">
          <ScalarField name="l" curve={curve} mostBits={MOST_BITS} {...bind("l")} />
          <PointField name="Q" curve={curve} {...bind("Q")} />
        </div>
      )}
    </>
  );
}

export const ScenePicker = ({ url }: Props) => (
  <Segmented
    label="What to show"
    options={[
      { value: "recode", label: "Recode" },
      { value: "evaluate", label: "Multiply" },
      { value: "draw", label: "Draw your own", objection: url.state.second && "For one scalar only" },
    ]}
    {...url.bind("show")}
  />
);

export function ComparePicker({ url, rivals }: Props & { rivals: readonly Rival[] }) {
  const { show, method } = url.state;
  const options = rivals.map(({ name, label, colour, cost }) => {
    const always = show !== "draw" && name === method.name;
    return {
      value: name,
      always,
      label: (
        <>
          {!always && <span className="swatch" style={{ color: colour }} />}
          {label.replace(" chain", "")}{" "}
          <b className="chip-cost" title="Field multiplications">
            {decimal(cost.total)}
          </b>
        </>
      ),
    };
  });
  return (
    <Bar className="compare-bar">
      <Chips label="Costs" options={options} {...url.bind("compare")} />
    </Bar>
  );
}

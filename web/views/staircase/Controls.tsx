import type { HistoryMode } from "../../app/state/location.ts";
import type { UrlState } from "../../app/state/useUrlState.ts";
import { costFigure } from "../../model/cost.ts";
import { findMethod, methodRecord } from "../../model/methods.ts";
import { Chips, Segmented } from "../../ui/inputs/Choices.tsx";
import { CurvePicker } from "../../ui/inputs/CurvePicker.tsx";
import { MethodPicker } from "../../ui/inputs/MethodPicker.tsx";
import { PointField } from "../../ui/inputs/PointField.tsx";
import { ScalarField } from "../../ui/inputs/ScalarField.tsx";
import { Bar } from "../../ui/page/MainFigure.tsx";
import type { Rival } from "./rivals.ts";
import { METHODS, type State } from "./state.ts";

interface Props {
  readonly url: UrlState<State>;
}

export function Controls({ url: { state, bind, set } }: Props) {
  const { curve, method, w, second, show } = state;
  // Drawn moves belong to one scalar, and one written with n, h or p changes with the curve.
  const k = bind("k").text;
  const setScalar = (text: string, mode?: HistoryMode) => set({ k: text, walk: null }, mode);
  const setCurve = (text: string) => set({ curve: text, ...(/\b[nhp]\b/.test(k) && { walk: null }) });
  return (
    <>
      <CurvePicker text={bind("curve").text} onText={setCurve} />
      <ScalarField curve={curve} text={k} onText={setScalar} />
      <PointField curve={curve} {...bind("P")} />
      {show !== "draw" && <MethodPicker {...{ curve, method, w }} offered={METHODS} onChange={set} />}
      {second && (
        <div className="controls second-row">
          <ScalarField name="l" curve={curve} {...bind("l")} />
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
      { value: "draw", label: "Draw your own", disabledReason: url.state.second && "For one scalar only" },
    ]}
    {...url.bind("show")}
  />
);

export function ComparePicker({ url, rivals }: Props & { rivals: readonly Rival[] }) {
  const { curve, show, method, compare } = url.state;
  const windowed = (name: string) => findMethod(curve, name)?.defaultWindow !== undefined;
  // A drawn walk has only the digits 0 and ±1, so a window is no fair rival for it.
  const listed = rivals.filter(({ name }) => show !== "draw" || !windowed(name) || compare.includes(name));
  const options = listed.map(({ name, label, colour, cost }) => {
    // On a short scalar a table can cost more than its walk, which a bare total would hide.
    const split = cost.table > cost.total / 3;
    const always = show !== "draw" && name === method.name;
    return {
      value: name,
      always,
      about: methodRecord(name)?.idea,
      label: (
        <>
          {!always && <span className="swatch" style={{ color: colour }} />}
          {label.replace(" chain", "")}{" "}
          <b className="chip-cost" title="Field multiplications">
            {costFigure(cost.total)}
          </b>
          {split && <span className="muted">incl. table</span>}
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

import { groups } from "d3-array";
import { useCallback } from "react";
import { Chips } from "../../inputs/Choices.tsx";
import { CurvePicker } from "../../inputs/CurvePicker.tsx";
import { curveFamilies, curveLabel, readCurve } from "../../inputs/curves.ts";
import { MethodPicker } from "../../inputs/MethodPicker.tsx";
import { findMethod, methodLabel, whyUnavailable } from "../../inputs/methods.ts";
import { Select } from "../../inputs/Select.tsx";
import { describeInteger } from "../../inputs/scalar.ts";
import { TextField } from "../../inputs/TextField.tsx";
import { Pane } from "../../page/Pane.tsx";
import type { UrlState } from "../../state/useUrlState.ts";
import { Var } from "../../text/Tex.tsx";
import { isPeer, PEERS, peerObjection } from "./peers.ts";
import { entrantsFor, MOST_BITS, MOST_OTHER_CURVES, methodsFor, ROUNDS, type State } from "./state.ts";

interface Props {
  readonly url: UrlState<State>;
}

export function Controls({ url: { state, bind, set } }: Props) {
  const { curve, method, w, plan } = state;
  const others = plan.curves.slice(1);
  const describe = useCallback(
    (text: string) => (text.trim() ? describeInteger(text, curve, MOST_BITS) : "empty for random ones"),
    [curve],
  );
  const addable = curveFamilies().flatMap(({ label, names }) =>
    names
      .filter((name) => !plan.curves.map(curveLabel).includes(name))
      .map((name) => ({ value: name, label: name, group: label })),
  );
  return (
    <>
      <CurvePicker {...bind("curve")} />
      <Select
        className="curve-field"
        label="Beside it"
        options={[
          { value: "", label: "No other curve" },
          ...(others.length > 0 ? [{ value: others.join(), label: others.join(", ") }] : []),
          ...addable,
        ]}
        text={others.join()}
        onText={(name) => set({ also: name ? [...others, name].slice(-MOST_OTHER_CURVES).join() : null })}
      />
      <MethodPicker {...{ curve, method, w }} offered={methodsFor(curve)} onChange={set} />
      <TextField
        className="timed-scalar"
        label={
          <>
            Scalar <Var>k</Var>
          </>
        }
        placeholder="random, of full size"
        describe={describe}
        {...bind("k")}
      />
      <Select
        label="Length"
        options={Object.entries(ROUNDS).map(([value, rounds]) => ({ value, label: `${rounds} rounds` }))}
        {...bind("length")}
      />
    </>
  );
}

export function RivalPicker({ url: { state, bind } }: Props) {
  const { curve, method, k, plan } = state;
  const curves = plan.curves.map((text) => ({ label: curveLabel(text), curve: readCurve(text) }));
  const options = entrantsFor(curve).map((name) => {
    const objections = curves.map(({ label, curve }) => {
      if (isPeer(name)) return peerObjection(name, label, curve, k);
      return findMethod(curve, name) ? undefined : whyUnavailable(name);
    });
    return {
      value: name,
      label: isPeer(name) ? PEERS[name].label : methodLabel(name),
      always: name === method.name,
      objection: objections.includes(undefined) ? undefined : objections[0],
    };
  });
  return (
    <Pane title="Against">
      <div className="rival-picker">
        <Chips label="Methods to time" options={options.filter(({ objection }) => !objection)} {...bind("against")} />
        {groups(options, ({ objection }) => objection).map(
          ([objection, absent]) =>
            objection && (
              <p key={objection} className="note">
                {absent.map(({ label }) => label).join(", ")}: {objection}.
              </p>
            ),
        )}
      </div>
    </Pane>
  );
}

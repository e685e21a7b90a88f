import type { UrlState } from "../../app/state/useUrlState.ts";
import { allMethods } from "../../model/methods.ts";
import { CurvePicker } from "../../ui/inputs/CurvePicker.tsx";
import { MethodPicker } from "../../ui/inputs/MethodPicker.tsx";
import { PointField } from "../../ui/inputs/PointField.tsx";
import { ScalarField } from "../../ui/inputs/ScalarField.tsx";
import { following, type State } from "./state.ts";

export function Controls({ url: { state, bind, set } }: { url: UrlState<State> }) {
  const { curve, method, w, second } = state;
  return (
    <>
      {/* Prices belong to a field, so those of the last curve go with it. */}
      <CurvePicker text={bind("curve").text} onText={(text) => set({ curve: text, S: null, m: null, I: null })} />
      <ScalarField curve={curve} {...bind("k")} />
      <PointField curve={curve} {...bind("P")} />
      <MethodPicker
        {...{ curve, method, w }}
        offered={allMethods()}
        onChange={(patch) => set(patch.method ? following(state, String(patch.method)) : patch)}
      />
      {second && (
        <>
          <ScalarField name="l" curve={curve} {...bind("l")} />
          <PointField name="Q" curve={curve} {...bind("Q")} />
        </>
      )}
    </>
  );
}

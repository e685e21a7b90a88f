import { Dices } from "lucide-react";
import { useCallback, useState } from "react";
import { Chips, Segmented } from "../../inputs/Choices.tsx";
import { CurvePicker } from "../../inputs/CurvePicker.tsx";
import { MethodPicker } from "../../inputs/MethodPicker.tsx";
import { methodLabel } from "../../inputs/methods.ts";
import { PointField } from "../../inputs/PointField.tsx";
import { ScalarField } from "../../inputs/ScalarField.tsx";
import { randomScalar } from "../../inputs/scalar.ts";
import { TextField } from "../../inputs/TextField.tsx";
import { Bar } from "../../page/Workbench.tsx";
import type { UrlState } from "../../state/useUrlState.ts";
import { judgeGuess } from "./guess.ts";
import { METHODS, MOST_BITS, type State } from "./state.ts";

interface Props {
  readonly url: UrlState<State>;
}

const newPuzzle = () => ({ hide: 1, k: null, seed: randomScalar(30).toString(36) });

function GuessField({ url: { state, set } }: Props) {
  const [guess, setGuess] = useState({ k: state.k, text: "" });
  const describe = useCallback((text: string) => <span role="status">{judgeGuess(text, state.k)}</span>, [state.k]);
  return (
    <TextField
      className="scalar-field"
      label="Your reading"
      placeholder="1011…"
      text={guess.k === state.k ? guess.text : ""}
      onText={(text) => setGuess({ k: state.k, text })}
      describe={describe}
    >
      <button type="button" className="button" onClick={() => set(newPuzzle())}>
        <Dices /> New key
      </button>
    </TextField>
  );
}

export function Controls({ url }: Props) {
  const { curve, method, w, hide } = url.state;
  return (
    <>
      <CurvePicker {...url.bind("curve")} />
      {hide ? <GuessField url={url} /> : <ScalarField curve={curve} mostBits={MOST_BITS} {...url.bind("k")} />}
      <PointField curve={curve} {...url.bind("P")} />
      <MethodPicker {...{ curve, method, w }} offered={METHODS} onChange={url.set} />
    </>
  );
}

export const ModePicker = ({ url }: Props) => (
  <Segmented
    label="Who reads the trace"
    options={[
      { value: "0", label: "Show the key" },
      { value: "1", label: "Read it yourself" },
    ]}
    text={url.bind("hide").text}
    onText={(hide) => url.set(hide === "1" ? newPuzzle() : { hide: null })}
  />
);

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

import { ArrowLeft, Dices, Printer } from "lucide-react";
import type { Binding, UrlState } from "../../app/state/useUrlState.ts";
import { randomScalar } from "../../model/input/scalar.ts";
import { Chips } from "../../ui/inputs/Choices.tsx";
import { Select } from "../../ui/inputs/Field.tsx";
import { TextField } from "../../ui/inputs/TextField.tsx";
import { KINDS, kinds, readSeed, type State } from "./state.ts";

const KIND_OPTIONS = kinds.map((kind) => ({ value: kind, label: KINDS[kind].name }));
const LEVEL_OPTIONS = ["First steps", "Practice", "Harder"].map((name, index) => ({
  value: String(index + 1),
  label: `${index + 1}: ${name}`,
}));

const describeSeed = (text: string): string => readSeed(text) && "any word or number";

export function Controls({ url }: { url: UrlState<State> }) {
  const { sheet, solved } = url.state;
  // Another problem starts with no answer, and on the page with its solution hidden.
  const fresh = { answer: null, also: null, ...(!sheet && { solution: null }) };
  const bind = (key: string): Binding => ({
    text: url.bind(key).text,
    onText: (text, mode) => url.set({ [key]: text, ...fresh }, mode),
  });
  return (
    <>
      {!sheet && <Select label="Exercise" options={KIND_OPTIONS} {...bind("kind")} />}
      <Select label="Level" options={LEVEL_OPTIONS} {...bind("level")} />
      <TextField label="Seed" className="exercise-seed" describe={describeSeed} {...bind("seed")}>
        <button type="button" className="button" onClick={() => bind("seed").onText(String(randomScalar(16)))}>
          <Dices /> Another
        </button>
      </TextField>
      <div className="exercise-actions">
        {sheet && (
          <Chips
            label="With"
            options={[{ value: "1", label: "Solutions" }]}
            text={solved ? "1" : ""}
            onText={(text) => url.set({ solution: text || null })}
          />
        )}
        {sheet && (
          <button type="button" className="button primary" onClick={() => window.print()}>
            <Printer /> Print
          </button>
        )}
        <button type="button" className="button" onClick={() => url.set({ sheet: sheet ? null : 1, solution: null })}>
          {sheet ? <ArrowLeft /> : <Printer />} {sheet ? "Solve on screen" : "Printable sheet"}
        </button>
      </div>
    </>
  );
}

import "./exercises.css";
import { ArrowLeft, Dices, Printer } from "lucide-react";
import { type Binding, type UrlState, useUrlState } from "../../app/state/useUrlState.ts";
import { randomScalar } from "../../model/input/scalar.ts";
import { Button } from "../../ui/inputs/Button.tsx";
import { Chips } from "../../ui/inputs/Choices.tsx";
import { Select } from "../../ui/inputs/Field.tsx";
import { TextField } from "../../ui/inputs/TextField.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { ExerciseFigure, useDraft } from "./ExerciseFigure.tsx";
import { KINDS, kinds, readSeed, readState, type State } from "./state.ts";
import { Worksheet } from "./Worksheet.tsx";

const KIND_OPTIONS = kinds.map((kind) => ({ value: kind, label: KINDS[kind].name }));
const LEVEL_OPTIONS = ["First steps", "Practice", "Harder"].map((name, index) => ({
  value: String(index + 1),
  label: `${index + 1}: ${name}`,
}));

const describeSeed = (text: string): string => readSeed(text) && "any word or number";

function Controls({ url }: { url: UrlState<State> }) {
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
        <Button label="Another" icon={Dices} onClick={() => bind("seed").onText(String(randomScalar(16)))} />
      </TextField>
      <div className="exercise-actions row">
        {sheet && (
          <Chips
            label="With"
            options={[{ value: "1", label: "Solutions" }]}
            text={solved ? "1" : ""}
            onText={(text) => url.set({ solution: text || null })}
          />
        )}
        {sheet && <Button label="Print" icon={Printer} primary onClick={() => window.print()} />}
        <Button
          label={sheet ? "Solve on screen" : "Printable sheet"}
          icon={sheet ? ArrowLeft : Printer}
          onClick={() => url.set({ sheet: sheet ? null : 1, solution: null })}
        />
      </div>
    </>
  );
}

const lede = (
  <>
    Four problems small enough for a pencil, to go with the <a href="#/lectures">lectures</a>. The core checks your
    answer and points to the first mistake. The same seed always gives the same problems, so a class can share one.
  </>
);

export default function ExercisesView() {
  const url = useUrlState(readState);
  const draft = useDraft(url.state);
  const controls = <Controls url={url} />;
  return (
    <Page title="Now do it by hand" lede={lede} url={url}>
      <div className="exercises">
        {url.state.sheet ? (
          <>
            <div className="controls">{controls}</div>
            <Worksheet {...url.state} />
          </>
        ) : (
          <ExerciseFigure {...{ url, controls, draft }} />
        )}
      </div>
    </Page>
  );
}

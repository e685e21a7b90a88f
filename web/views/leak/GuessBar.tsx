import { Check, Dices, X } from "lucide-react";
import { useState } from "react";
import { useEmbedded, useQueryText } from "../../app/state/location.ts";
import type { UrlState } from "../../app/state/useUrlState.ts";
import { attempt } from "../../model/query.ts";
import { Field } from "../../ui/inputs/Field.tsx";
import { Bar } from "../../ui/page/MainFigure.tsx";
import { judgeGuess } from "./guess.ts";
import { methodsDrawn, newPuzzle, type State } from "./state.ts";

const ICONS = { right: <Check />, unfinished: null, wrong: <X /> };

/** The box for the visitor's reading of a hidden key. It keeps its text while the key is shown. */
export function GuessBar({ url: { state, set } }: { url: UrlState<State> }) {
  const { k, hide } = state;
  const [guess, setGuess] = useState({ k, text: "" });
  const [embedded, tools] = [useEmbedded(), useQueryText("tools") === "1"];
  if (!hide || (embedded && !tools)) return null;

  const text = guess.k === k ? guess.text : "";
  const { value: judgement, problem } = attempt(() => judgeGuess(text, k));
  return (
    <Bar className="leak-guess">
      <Field label="Your reading">
        {(control) => (
          <>
            <input
              {...control}
              type="text"
              inputMode="numeric"
              autoComplete="off"
              aria-describedby="leak-advice"
              aria-invalid={problem !== undefined || judgement?.outcome === "wrong"}
              value={text}
              onChange={(event) => setGuess({ k, text: event.target.value })}
            />
            <button type="button" className="button" onClick={() => set(newPuzzle())}>
              <Dices /> New key
            </button>
          </>
        )}
      </Field>
      <div id="leak-advice">
        <p className="muted">
          {methodsDrawn(state).includes("binary")
            ? "The first mark is a 1. Then a doubling alone is a 0, and with an addition a 1."
            : "Only double-and-add spells the whole key. Add its trace to read that."}
        </p>
        <p role="status" data-outcome={problem ? "wrong" : judgement?.outcome}>
          {judgement && ICONS[judgement.outcome]} {problem ?? judgement?.words}
        </p>
      </div>
    </Bar>
  );
}

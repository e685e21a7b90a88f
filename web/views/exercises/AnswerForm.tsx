import { useState } from "react";
import { Field } from "../../ui/inputs/Field.tsx";
import type { Answer, Exercise } from "./exercise.ts";
import type { State } from "./state.ts";

/** What is in the boxes, checked or not. */
export interface Draft {
  readonly texts: Answer;
  readonly onTexts: (texts: Answer) => void;
}

/** A draft that lasts until the link names another problem or answer. The view keeps it, so that it outlives the form. */
export function useDraft({ kind, level, seed, answer }: State): Draft {
  const over = JSON.stringify([kind, level, seed, answer]);
  const [draft, setDraft] = useState({ over, texts: answer });
  if (draft.over !== over) setDraft({ over, texts: answer });
  return { texts: draft.texts, onTexts: (texts) => setDraft({ over, texts }) };
}

interface Props extends Pick<Exercise, "blanks"> {
  readonly draft: Draft;
  readonly onAnswer: (answer: Answer) => void;
}

/** Nothing is judged while it is typed, which would let a student feel the way to the answer a digit at a time. */
export function AnswerForm({ blanks, draft, onAnswer }: Props) {
  const [first, second] = draft.texts;
  return (
    <form
      className="exercise-form"
      onSubmit={(event) => {
        event.preventDefault();
        onAnswer(draft.texts);
      }}
    >
      {blanks.map(({ label, hint }, index) => (
        <Field key={label} label={label} hint={hint}>
          {(control) => (
            <input
              {...control}
              type="text"
              value={draft.texts[index]}
              autoComplete="off"
              spellCheck={false}
              onChange={({ target: { value } }) => draft.onTexts(index === 0 ? [value, second] : [first, value])}
            />
          )}
        </Field>
      ))}
      <button type="submit" className="button primary">
        Check
      </button>
    </form>
  );
}

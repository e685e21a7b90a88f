import { useState } from "react";
import { Field } from "../../inputs/Field.tsx";
import type { Answer, Exercise } from "./exercise.ts";

interface Props extends Pick<Exercise, "blanks"> {
  readonly answer: Answer;
  readonly onAnswer: (answer: Answer) => void;
}

/** Nothing is judged while it is typed, which would let a student feel the way to the answer a digit at a time. */
export function AnswerForm({ blanks, answer, onAnswer }: Props) {
  const [draft, setDraft] = useState({ over: answer, texts: answer });
  // The link changed, as it does on Back or with another problem.
  if (draft.over !== answer) setDraft({ over: answer, texts: answer });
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
              onChange={({ target: { value } }) =>
                setDraft({ over: answer, texts: index === 0 ? [value, second] : [first, value] })
              }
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

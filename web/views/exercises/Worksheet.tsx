import { useMemo } from "react";
import { Paragraph } from "../../ui/text/Tex.tsx";
import type { Exercise } from "./exercise.tsx";
import { KINDS, type Kind, kinds, pose, type State } from "./state.ts";

/** A worked solution: its steps as a list, then the answer. */
export const Solution = ({ steps }: { steps: readonly string[] }) => (
  <>
    <ol className="exercise-steps">
      {steps.slice(0, -1).map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
    <p>
      <b>{steps.at(-1)}</b>
    </p>
  </>
);

function Item({ kind, exercise, solved }: { kind: Kind; exercise: Exercise; solved: boolean }) {
  return (
    <li data-kind={kind}>
      <h3>{KINDS[kind].name}</h3>
      <Paragraph>{exercise.question}</Paragraph>
      {!solved && <Paragraph className="note">{exercise.rule}</Paragraph>}
      <div className="worksheet-figure">{exercise.figure(undefined, solved)}</div>
      {solved ? (
        <Solution steps={exercise.steps} />
      ) : (
        <div className="worksheet-blanks spread">
          {exercise.blanks.map(({ label, hint }) => (
            <p key={label}>
              {label} <span className="note">({hint})</span>
            </p>
          ))}
        </div>
      )}
    </li>
  );
}

/** The four problems of one seed, for paper. The solutions start on a page of their own. */
export function Worksheet({ level, seed, solved }: Pick<State, "level" | "seed" | "solved">) {
  const exercises = useMemo(() => kinds.map((kind) => ({ kind, exercise: pose(kind, level, seed) })), [level, seed]);
  return (solved ? ["Exercises", "Solutions"] : ["Exercises"]).map((title) => (
    <section key={title} className="worksheet" aria-label={title}>
      <header>
        <h2>Scalar multiplication: {title.toLowerCase()}</h2>
        <p className="note">
          Scalarscope, level {level}, seed “{seed}”
        </p>
        {title === "Exercises" && (
          <div className="worksheet-blanks spread">
            <p>Name</p>
          </div>
        )}
      </header>
      <ol>
        {exercises.map((item) => (
          <Item key={item.kind} {...item} solved={title === "Solutions"} />
        ))}
      </ol>
    </section>
  ));
}

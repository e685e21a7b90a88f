import { useMemo } from "react";
import type { Exercise } from "./exercise.ts";
import { Solution } from "./Solution.tsx";
import { KINDS, type Kind, kinds, pose, type State } from "./state.ts";

function Item({ kind, exercise, solved }: { kind: Kind; exercise: Exercise; solved: boolean }) {
  return (
    <li data-kind={kind}>
      <h3>{KINDS[kind].name}</h3>
      <p>{exercise.question}</p>
      {!solved && <p className="note">{exercise.rule}</p>}
      <div className="sheet-figure">{exercise.figure(undefined, solved)}</div>
      {solved ? (
        <Solution steps={exercise.steps} />
      ) : (
        <div className="sheet-blanks">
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
export function Sheet({ level, seed, solved }: Pick<State, "level" | "seed" | "solved">) {
  const exercises = useMemo(() => kinds.map((kind) => ({ kind, exercise: pose(kind, level, seed) })), [level, seed]);
  return (solved ? ["Exercises", "Solutions"] : ["Exercises"]).map((title) => (
    <section key={title} className="exercise-sheet" aria-label={title}>
      <header>
        <h2>Scalar multiplication: {title.toLowerCase()}</h2>
        <p className="note">
          Scalarscope, level {level}, seed “{seed}”
        </p>
        {title === "Exercises" && (
          <div className="sheet-blanks">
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

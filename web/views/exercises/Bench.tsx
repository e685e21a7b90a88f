import { Check, X } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { UrlState } from "../../app/state/useUrlState.ts";
import { attempt } from "../../model/query.ts";
import { Caption, MainFigure, Pane, Stage } from "../../ui/page/MainFigure.tsx";
import { AnswerForm, type Draft } from "./AnswerForm.tsx";
import type { Answer } from "./exercise.ts";
import { Solution } from "./Solution.tsx";
import { pose, type State } from "./state.ts";

export function Bench({ url, controls, draft }: { url: UrlState<State>; controls: ReactNode; draft: Draft }) {
  const { kind, level, seed, answer, solved } = url.state;
  const exercise = useMemo(() => pose(kind, level, seed), [kind, level, seed]);
  const answered = answer.join("") !== "";
  const { value: verdict, problem } = attempt(() => (answered ? exercise.check(answer) : undefined));
  const onAnswer = ([first, second]: Answer) =>
    url.set({ answer: first || null, also: second || null, solution: null });

  const side = (
    <>
      <Pane title="The rule">
        <p className="exercise-rule">{exercise.rule}</p>
      </Pane>
      <Pane title="Worked solution">
        <button
          type="button"
          className="button"
          aria-expanded={solved}
          onClick={() => url.set({ solution: solved ? null : 1 })}
        >
          {solved ? "Hide" : "Show"} the solution
        </button>
        {solved && <Solution steps={exercise.steps} />}
        {solved && <a href={exercise.link}>See the method at work</a>}
      </Pane>
    </>
  );
  return (
    <MainFigure controls={controls} side={side}>
      <Caption>
        <p>{exercise.question}</p>
      </Caption>
      <Stage>{exercise.figure(answered && problem === undefined ? answer : undefined, solved)}</Stage>
      <div className="exercise-answer">
        {exercise.input ? (
          !solved && exercise.input(answer, onAnswer)
        ) : (
          <AnswerForm blanks={exercise.blanks} {...{ draft, onAnswer }} />
        )}
        <p className="exercise-verdict" role="status" data-right={verdict?.right}>
          {verdict && (
            <b>
              {verdict.right ? (
                <>
                  <Check /> Right.
                </>
              ) : (
                <>
                  <X /> Not yet.
                </>
              )}{" "}
            </b>
          )}
          {verdict?.reason}
          {problem && <span className="problem">{problem}</span>}
        </p>
      </div>
    </MainFigure>
  );
}

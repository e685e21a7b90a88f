import { useMemo } from "react";
import {
  evaluationProgress,
  hasDigit,
  layoutWalk,
  sumTex,
  type Walk,
  windowOf,
} from "../../figures/staircase/layout.ts";
import { Staircase, type WalkPicture } from "../../figures/staircase/Staircase.tsx";
import { plural, shorten, signed } from "../../model/format.ts";
import { methodLabel, methodRecord } from "../../model/methods.ts";
import { chainOf } from "../../model/ownWalk.ts";
import {
  chainFor,
  leftoversOf,
  optionsFor,
  type Run,
  type RunStep,
  runOf,
  runOfChain,
  scalarsOf,
  type Task,
} from "../../model/runs.ts";
import { combinationText } from "../../model/steps.ts";
import { TableEntries } from "../../ui/run/panes.tsx";
import type { FigureProps } from "../../ui/run/SteppedFigure.tsx";
import { type FigureParts, runParts, SteppedFigure } from "../../ui/run/SteppedFigure.tsx";
import { type StepperState, useUrlStepper } from "../../ui/run/useStepper.ts";
import { LongNumber } from "../../ui/text/LongNumber.tsx";
import { Tex, Var } from "../../ui/text/Tex.tsx";
import { type Rival, scoreOf } from "./costs.ts";
import { drawingScene, MoveBar } from "./drawingScene.tsx";
import { recodingScene } from "./recodingScene.tsx";
import type { State } from "./state.ts";

const MOST_TERMS_SHOWN = 5;

/** The lines of the loop, reworded as moves on the grid. */
const MOVE_WORDING = {
  loop: "**for** each move towards $2^0 3^0$",
  double: "going left: $\\;R \\gets 2R$",
  triple: "going up: $\\;R \\gets 3R$",
};
const SINGLE_WORDING = {
  ...MOVE_WORDING,
  load: "$R \\gets dP$, from the last cell",
  add: "at a digit $d$: $\\;R \\gets R + dP$",
  subtract: "at a digit $-d$: $\\;R \\gets R - dP$",
};
const JOINT_WORDING = { ...MOVE_WORDING, load: "$R \\gets dP + eQ$, from the last cell" };

/** The entry that a step of the loop adds, or that a step before the loop makes. */
function entryOf(step: RunStep | undefined, table: Run["table"]): number | undefined {
  if (step?.phase !== "precompute") return step?.entry ?? undefined;
  return table.findIndex(({ multiple }) => String(multiple) === String(step.multiple));
}

/** The multiplication itself: from the last cell to 2^0·3^0, one group operation at a time. */
function evaluationScene(task: Task, run: Run, picture: WalkPicture, stepper: StepperState): FigureParts {
  const { steps, table } = run;
  const parts = runParts(task, run, stepper, { wording: task.second ? JOINT_WORDING : SINGLE_WORDING });
  const step = steps[stepper.step - 1];
  const hasTable = table.length > scalarsOf(task).length;
  const inLoop = step?.phase === "main";
  const cell = picture.walk.at(inLoop ? (step.column ?? 0) : -1);
  const text = inLoop ? combinationText(step, (digits) => shorten(digits, 9)) : step ? "building the table" : "start";
  return {
    ...parts,
    figure: (
      <Staircase
        {...picture}
        progress={evaluationProgress(step)}
        marker={cell && { cell, text }}
        onPick={({ column }) => parts.digits.onPick(column)}
        subjectOf={({ column }) => {
          const own = steps.filter((other) => other.column === column);
          return { column, operations: own.map(({ kind }) => kind), entry: own.at(-1)?.entry ?? undefined };
        }}
      />
    ),
    panes: hasTable && <TableEntries table={table} field={task.curve.field} current={entryOf(step, table)} />,
  };
}

/** The sentence over the figure. `subject` names the method, and there is no `walk` while it is still being drawn. */
function captionOf({ k, second }: Task, subject: string, walk: Walk | undefined) {
  const scalar = (letter: string, value: bigint) => (
    <>
      <Var>{letter}</Var> = <LongNumber value={value} most={second ? 11 : 17} />
    </>
  );
  if (!walk) return <p>Choose a walk for {scalar("k", k)}, one move at a time.</p>;

  const terms = walk.filter(hasDigit).length;
  if (second) {
    return (
      <p>
        {subject} puts {scalar("k", k)} and {scalar("l", second.l)} on one walk.
      </p>
    );
  }
  if (terms === 0) return <p>For {scalar("k", k)} there is no walk to take: the result is the identity.</p>;
  return (
    <p>
      {subject} writes {scalar("k", k)} as{" "}
      {terms <= MOST_TERMS_SHOWN ? <Tex>{sumTex(walk)}</Tex> : `a sum of ${plural(terms, "term")}`}
    </p>
  );
}

/** Asks the core for all that the chosen scene needs, and for nothing else. */
function compute(state: State) {
  const { curve, k, P, method, w, show, ownWalk } = state;
  const options = optionsFor(curve, method.name, w);
  if (show === "draw") {
    const chain = chainOf(ownWalk);
    const run = ownWalk.legalMoves.length === 0 ? runOfChain(P, chain) : undefined;
    return { chain, run, score: scoreOf(ownWalk, k, curve) };
  }
  if (show === "recode") {
    return { chain: chainFor(scalarsOf(state), options), leftovers: leftoversOf(scalarsOf(state), options) };
  }
  const run = runOf(state, options);
  return { chain: run.chain, run };
}

/** The props of the staircase that stepping leaves alone. */
function pictureOf(state: State, walk: Walk, rivals: readonly Rival[]) {
  const { method, w, show, compare } = state;
  const drawn = show === "draw";
  const name = drawn ? "Your walk" : methodLabel(method.name, w);
  const scalars = scalarsOf(state).map((scalar) => shorten(signed(scalar), 21));
  const size = `${plural(walk.length, "cell")}, ${walk.filter(hasDigit).length} with a digit`;
  const modulus = drawn || w === undefined ? undefined : methodRecord(method.name)?.windowModulus?.(w);
  return {
    label: `The staircase of ${scalars.join(" and ")} by ${drawn ? "your own moves" : name}: ${size}`,
    name,
    walk,
    overlays: rivals.filter((rival) => compare.includes(rival.name) && (drawn || rival.name !== method.name)),
    window: modulus === undefined ? undefined : windowOf(modulus),
  } satisfies WalkPicture;
}

/** A walk, being recoded, evaluated or drawn. A drawn walk is evaluated once it is finished. */
export function StaircaseFigure({ url, rivals, ...fixedParts }: FigureProps<State> & { rivals: readonly Rival[] }) {
  const { state } = url;
  const { chain, run, leftovers, score } = useMemo(() => compute(state), [state]);
  const picture = useMemo(() => pictureOf(state, layoutWalk(chain), rivals), [state, chain, rivals]);
  const { walk, name } = picture;
  const stepper = useUrlStepper(leftovers ? walk.length : (run?.steps.length ?? 0));

  const game = score && { ...url.bind("walk"), ownWalk: state.ownWalk, score };
  const scene = run
    ? evaluationScene(state, run, picture, stepper)
    : game
      ? drawingScene(state, game, picture)
      : recodingScene(state, { chain, leftovers: leftovers ?? [] }, picture, stepper);
  const caption = captionOf(state, name, run || leftovers ? walk : undefined);
  return <SteppedFigure {...fixedParts} {...scene} caption={caption} foot={game && <MoveBar {...game} />} />;
}

import { Undo2 } from "lucide-react";
import { layoutWalk, recodingProgress } from "../../figures/staircase/layout.ts";
import { Staircase } from "../../figures/staircase/Staircase.tsx";
import { linkTo } from "../../model/address.ts";
import { bitLength, signed } from "../../model/format.ts";
import type { Random } from "../../model/input/scalar.ts";
import { operationOfBase } from "../../model/operations.ts";
import { chainOf, moveText, moveWords, type OwnWalk } from "../../model/ownWalk.ts";
import { attempt } from "../../model/query.ts";
import { OperationIcon } from "../../ui/drawing/OperationMark.tsx";
import { Rich } from "../../ui/text/Tex.tsx";
import type { Exercise } from "./exercise.ts";
import type { Level } from "./problems/common.ts";
import { checkWalk, poseWalk, type WalkProblem, walkSoFar } from "./problems/walk.ts";

const DOWNWARDS = recodingProgress();

function Walked({ k, ownWalk }: { k: bigint; ownWalk: OwnWalk }) {
  const walk = layoutWalk(chainOf(ownWalk));
  const cell = walk.at(-1);
  const unfinished = ownWalk.legalMoves.length > 0;
  // The grid's size comes from k alone, so that it does not tell where the walk ends.
  const bits = bitLength(k);
  return (
    <Staircase
      label={`A walk for ${k}: ${ownWalk.taken.map(moveWords).join("; ")}. ${ownWalk.left} is left.`}
      walk={walk}
      progress={DOWNWARDS}
      reach={{ x: bits, y: Math.floor(bits / Math.log2(3)) }}
      marker={cell && unfinished ? { cell, text: String(ownWalk.left), inCell: true } : undefined}
    />
  );
}

function Moves({ problem, text, onText }: { problem: WalkProblem; text: string; onText: (text: string) => void }) {
  const moves = attempt(() => walkSoFar(problem, text)).value ? text : "";
  const { legalMoves, left } = walkSoFar(problem, moves);
  return (
    <fieldset className="exercise-moves" aria-label="Moves">
      {legalMoves.length > 0 && <strong>From {String(left)}</strong>}
      {legalMoves.map((move, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the focus must stay on a button when the next legalMoves replace these
        <button key={index} type="button" className="button" onClick={() => onText(moves + moveText(move))}>
          <OperationIcon operation={operationOfBase(move.base)} />
          {moveWords(move)} <span className="muted">→ {signed(move.next)}</span>
        </button>
      ))}
      <button
        type="button"
        className="button"
        aria-disabled={moves === ""}
        onClick={() => onText(moves.replace(/[pm]?.$/, ""))}
      >
        <Undo2 /> Undo
      </button>
    </fieldset>
  );
}

export function walkExercise(level: Level, random: Random): Exercise {
  const problem = poseWalk(level, random);
  const { k, budget, best } = problem;
  return {
    question: <Rich>{`Finish this walk for $k = ${k}$ with at most **${budget} nonzero digits** in all.`}</Rich>,
    rule: "Take a digit 0, 1 or −1 away from what is left, and write it in the cell. Then divide by 2 and move right, or divide by 3 and move down; the division must come out even. Stop at 1, which is the last digit and counts too.",
    blanks: [{ label: "Numbers on the way", hint: "and draw the walk" }],
    input: ([text], onAnswer) => <Moves problem={problem} text={text} onText={(next) => onAnswer([next, ""])} />,
    check: ([moves]) => checkWalk(problem, moves),
    figure: (answer, solved) => <Walked k={k} ownWalk={solved ? best : walkSoFar(problem, answer?.[0] ?? "")} />,
    steps: [
      ...best.taken.map((move, index) => {
        const digit = move.digit === 0 ? "" : `, for a digit ${signed(move.digit)}`;
        return `From ${best.taken[index - 1]?.next ?? k}: ${moveWords(move)} leaves ${move.next}${digit}.`;
      }),
      `With the last 1 that is ${budget} nonzero digits. Any other walk with ${budget} is right too.`,
    ],
    link: linkTo("/staircase", { k: String(k), show: "draw", walk: best.taken.map(moveText).join("") }),
  };
}

import "./panes.css";
import { Undo2 } from "lucide-react";
import { useEffect, useRef } from "react";
import { operationCosts } from "scalarscope-lab";
import { OperationIcon, OperationWord } from "../../figure/OperationMark.tsx";
import { operationOfBase } from "../../figure/operations.ts";
import type { Position, Viewport } from "../../figure/viewport.ts";
import { Pane } from "../../page/Pane.tsx";
import { DigitString } from "../../run/DigitString.tsx";
import type { Binding } from "../../state/useUrlState.ts";
import { decimal, shorten, signed } from "../../text/format.ts";
import { LongNumber } from "../../text/LongNumber.tsx";
import type { Appraisal } from "./appraisal.ts";
import { detailOf, pixelOf } from "./drawing.ts";
import type { Walk } from "./layout.ts";
import { chainOf, type Move, moveText, moveWords, type OwnWalk } from "./ownWalk.ts";
import { whole } from "./progress.ts";
import type { Scene } from "./scene.ts";
import type { State } from "./state.ts";

export interface Drawing extends Binding {
  readonly ownWalk: OwnWalk;
  readonly appraisal: Appraisal;
}

const take = ({ text, onText }: Binding, move: Move) => onText(text + moveText(move));

/** The open moves, in the cells that they lead to. The buttons under the figure make the same moves by keyboard. */
function Offers({ view, from, drawing }: { view: Viewport; from: Position; drawing: Drawing }) {
  if (!detailOf(view).ornaments) return null;
  const { offers } = drawing.ownWalk;
  const [width, height] = [Math.min(0.92 * view.scaleX, 5.8 * view.rem), Math.min(0.4 * view.scaleY, 1.7 * view.rem)];
  return offers.map((move) => {
    const siblings = offers.filter(({ base }) => base === move.base);
    const { x, y } = pixelOf(view, move.base === 2 ? { ...from, x: from.x + 1 } : { ...from, y: from.y + 1 });
    const middle = y + (siblings.indexOf(move) - (siblings.length - 1) / 2) * 1.14 * height;
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: a shortcut for the buttons under the figure
      <g
        key={moveText(move)}
        className="offer"
        data-operation={operationOfBase(move.base)}
        onClick={() => take(drawing, move)}
      >
        <rect x={x - width / 2} y={middle - height / 2} {...{ width, height }} rx={height / 2} />
        <text x={x} y={middle}>
          {width > 4.9 * view.rem ? moveWords(move) : moveWords(move).replace("digit ", "")}
        </text>
      </g>
    );
  });
}

export function MoveBar(drawing: Drawing) {
  const { ownWalk, appraisal, text, onText } = drawing;
  const { taken, offers } = ownWalk;
  const undo = () => onText(taken.slice(0, -1).map(moveText).join(""));
  // The last move takes its own button away, and the focus would fall to the page.
  const undoButton = useRef<HTMLButtonElement>(null);
  const finished = offers.length === 0;
  const byKey = useRef(false);
  useEffect(() => {
    if (finished && byKey.current) undoButton.current?.focus();
  }, [finished]);
  return (
    <fieldset
      onClickCapture={({ detail }) => {
        byKey.current = detail === 0;
      }}
      className="move-bar"
      aria-label="Moves"
    >
      {offers.length > 0 && <strong>Your move</strong>}
      {offers.map((move, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the focus must stay on a button when the next offers replace these
        <button key={index} type="button" className="button" onClick={() => take(drawing, move)}>
          <OperationIcon operation={operationOfBase(move.base)} />
          {moveWords(move)} <span className="muted">→ {shorten(signed(move.next), 7)}</span>
        </button>
      ))}
      {offers.length === 0 && <span role="status">{verdict(appraisal)}</span>}
      <span className="move-bar-rest">
        <button ref={undoButton} type="button" className="button" disabled={taken.length === 0} onClick={undo}>
          <Undo2 /> Undo
        </button>
        <button type="button" className="button" disabled={taken.length === 0} onClick={() => onText("")}>
          Start over
        </button>
        {offers.length > 0 && (
          <button type="button" className="button" onClick={() => onText(text + appraisal.bestEnding)}>
            Finish it for me
          </button>
        )}
      </span>
    </fieldset>
  );
}

function verdict({ atBest, optimum }: Appraisal): string {
  const own = `Your walk costs ${decimal(atBest, 1)} multiplications`;
  return atBest === optimum ? `${own}. No walk is cheaper.` : `${own}; the optimum is ${decimal(optimum, 1)}.`;
}

function Standing({ appraisal: { spent, atBest, optimum } }: { appraisal: Appraisal }) {
  const rows = { "Spent so far": spent, "Your best total": atBest, "Best of all walks": optimum };
  return (
    <Pane title="Against the optimum" aside="in multiplications">
      <dl className="standing">
        {Object.entries(rows).map(([name, cost]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd style={{ backgroundSize: `calc((100% - 3.5rem) * ${cost / atBest}) 0.45rem` }}>{decimal(cost, 1)}</dd>
          </div>
        ))}
      </dl>
      <p role="status">
        {atBest === optimum
          ? "The optimum is within reach."
          : `Your moves have given away ${decimal(atBest - optimum, 1)} multiplications.`}
      </p>
    </Pane>
  );
}

/** A walk that the user has not finished. */
export function drawingScene({ curve }: State, drawing: Drawing, walk: Walk): Scene {
  const { ownWalk } = drawing;
  const here = walk.at(-1) ?? { x: 0, y: 0 };
  const costs = operationCosts(curve);
  const { digits, bases } = chainOf(ownWalk);
  const price = (tenths: number) => decimal(tenths / 10, 1);
  return {
    figure: {
      progress: whole("down"),
      standpoint: { cell: here, text: shorten(signed(ownWalk.left), 7), inCell: true },
      reach: { x: here.x + 1, y: here.y + 1 },
      children: (view) => <Offers view={view} from={here} drawing={drawing} />,
    },
    foot: <DigitString chain={{ digits: digits.slice(0, -1), bases: bases.slice(0, -1) }} unfinished />,
    side: (
      <>
        <Pane title="The game">
          <p className="headline">
            <LongNumber value={ownWalk.left} /> left
          </p>
          <p>
            Get down to {ownWalk.left < 0n ? "−1" : "1"}. Halving moves right, and will cost a{" "}
            <OperationWord operation="double">doubling</OperationWord>, or {price(costs.double)} multiplications.
            Dividing by 3 moves down, and will cost a <OperationWord operation="triple">tripling</OperationWord>,{" "}
            {price(costs.triple)}. A division that does not come out even forces a digit, which is taken off first, and
            will cost an <OperationWord operation="add">addition</OperationWord>, {price(costs.add)}.
          </p>
        </Pane>
        <Standing appraisal={drawing.appraisal} />
      </>
    ),
  };
}

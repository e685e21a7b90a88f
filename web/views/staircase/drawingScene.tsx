import "./panes.css";
import { Undo2 } from "lucide-react";
import { type MouseEvent, useEffect, useRef } from "react";
import { operationCosts } from "scalarscope-inspect";
import type { Binding } from "../../app/state/useUrlState.ts";
import { detailOf, pixelOf } from "../../figures/staircase/drawing.ts";
import type { Walk } from "../../figures/staircase/layout.ts";
import { whole } from "../../figures/staircase/progress.ts";
import { costFigure } from "../../model/cost.ts";
import { shorten, signed } from "../../model/format.ts";
import { operationOfBase } from "../../model/operations.ts";
import { chainOf, type Move, moveText, moveWords, type OwnWalk } from "../../model/ownWalk.ts";
import { OperationIcon, OperationWord } from "../../ui/drawing/OperationMark.tsx";
import type { Position, Viewport } from "../../ui/drawing/viewport.ts";
import { Pane } from "../../ui/page/MainFigure.tsx";
import { DigitString } from "../../ui/run/DigitString.tsx";
import { LongNumber } from "../../ui/text/LongNumber.tsx";
import type { Appraisal } from "./appraisal.ts";
import type { Scene } from "./scene.ts";
import type { State } from "./state.ts";

export interface Drawing extends Binding {
  readonly ownWalk: OwnWalk;
  readonly appraisal: Appraisal;
}

const take = ({ text, onText }: Binding, move: Move) => onText(text + moveText(move));

/** The open moves, in the cells that they lead to. The buttons under the figure make the same moves by keyboard. */
function Offers({ view, from, drawing }: { view: Viewport; from: Position; drawing: Drawing }) {
  const { offers } = drawing.ownWalk;
  // Small cells have room for the digit alone; the move's colour and place tell its base.
  const compact = !detailOf(view).ornaments;
  const [width, height] = compact
    ? [Math.max(0.92 * view.scaleX, 1.7 * view.rem), 1.35 * view.rem]
    : [Math.min(0.92 * view.scaleX, 5.8 * view.rem), Math.min(0.4 * view.scaleY, 1.7 * view.rem)];
  const words = (move: Move) =>
    compact ? signed(move.digit) : moveWords(move).replace(width > 4.9 * view.rem ? "" : "digit ", "");
  return offers.map((move) => {
    const siblings = offers.filter(({ base }) => base === move.base);
    const here = pixelOf(view, from);
    const x = here.x + (move.base === 2 ? Math.max(view.scaleX, 1.08 * width) : 0);
    const y = here.y + (move.base === 3 ? Math.max(view.scaleY, 1.2 * height) : 0);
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
          {words(move)}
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
  const lastClicked = useRef<Element | null>(null);
  function screen(event: MouseEvent<HTMLElement>) {
    const button = (event.target as Element).closest("button");
    // A first click can move the buttons, and the second of a double click must not land on another.
    if (event.detail > 1 && button !== lastClicked.current) return event.stopPropagation();
    byKey.current = event.detail === 0;
    lastClicked.current = button;
  }
  return (
    <fieldset onClickCapture={screen} className="move-bar" aria-label="Moves">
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
        <button
          type="button"
          className="button"
          disabled={finished}
          onClick={() => onText(text + appraisal.bestEnding)}
        >
          Finish it for me
        </button>
      </span>
    </fieldset>
  );
}

function verdict({ atBest, optimum }: Appraisal): string {
  const own = `Your walk costs ${costFigure(atBest)} multiplications`;
  return atBest === optimum ? `${own}. No walk is cheaper.` : `${own}; the optimum is ${costFigure(optimum)}.`;
}

function Standing({ appraisal: { spent, atBest, optimum } }: { appraisal: Appraisal }) {
  const rows = { "Spent so far": spent, "Your best total": atBest, "Best of all walks": optimum };
  return (
    <Pane title="Against the optimum" aside="in multiplications">
      <dl className="standing">
        {Object.entries(rows).map(([name, cost]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd style={{ backgroundSize: `calc((100% - 3.5rem) * ${cost / atBest}) 0.45rem` }}>{costFigure(cost)}</dd>
          </div>
        ))}
      </dl>
      <p role="status">
        {atBest === optimum
          ? "The optimum is within reach."
          : `Your moves have given away ${costFigure(atBest - optimum)} multiplications.`}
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
  const price = (tenths: number) => costFigure(tenths / 10);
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

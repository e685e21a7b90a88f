// The legal moves of a walk that the user draws: as buttons, and as targets on the grid.
import { shorten, signed } from "../../model/format.ts";
import { operationOfBase } from "../../model/operations.ts";
import { type Move, moveText, moveWords } from "../../model/ownWalk.ts";
import { OperationIcon } from "../../ui/drawing/OperationMark.tsx";
import type { Position, Viewport } from "../../ui/drawing/viewport.ts";
import { detailOf, pixelOf } from "./layout.ts";

interface Props {
  readonly moves: readonly Move[];
  /** Gets the chosen move as a link writes it. */
  readonly onMove: (text: string) => void;
}

export const MoveButtons = ({ moves, onMove }: Props) =>
  moves.map((move, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the focus must stay on a button when the next moves replace these
    <button key={index} type="button" className="button" onClick={() => onMove(moveText(move))}>
      <OperationIcon operation={operationOfBase(move.base)} />
      {moveWords(move)} <span className="muted">→ {shorten(signed(move.next), 7)}</span>
    </button>
  ));

/** Each move in the cell that it leads to. They are for a pointer only: `MoveButtons` serves the keyboard. */
export function MoveTargets({ moves, onMove, view, from }: Props & { view: Viewport; from: Position }) {
  // Small cells have room for the digit alone; the move's colour and place tell its base.
  const compact = !detailOf(view).annotations;
  const [width, height] = compact
    ? [Math.max(0.92 * view.scaleX, 1.7 * view.rem), 1.35 * view.rem]
    : [Math.min(0.92 * view.scaleX, 5.8 * view.rem), Math.min(0.4 * view.scaleY, 1.7 * view.rem)];
  const words = (move: Move) =>
    compact ? signed(move.digit) : moveWords(move).replace(width > 4.9 * view.rem ? "" : "digit ", "");
  const here = pixelOf(view, from);
  return moves.map((move) => {
    const siblings = moves.filter(({ base }) => base === move.base);
    const x = here.x + (move.base === 2 ? Math.max(view.scaleX, 1.08 * width) : 0);
    const row = here.y + (move.base === 3 ? Math.max(view.scaleY, 1.2 * height) : 0);
    const y = row + (siblings.indexOf(move) - (siblings.length - 1) / 2) * 1.14 * height;
    const operation = operationOfBase(move.base);
    const text = moveText(move);
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: a shortcut for the buttons under the figure
      <g key={text} className="move-target painted strong" data-operation={operation} onClick={() => onMove(text)}>
        <rect className="outlined" x={x - width / 2} y={y - height / 2} {...{ width, height }} rx={height / 2} />
        <text {...{ x, y }}>{words(move)}</text>
      </g>
    );
  });
}

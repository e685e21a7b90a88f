import { groups } from "d3-array";
import { memo } from "react";
import { signed } from "../../model/format.ts";
import { type Operation, operationOfBase, operationOfDigits, operationShape } from "../../model/operations.ts";
import { pathThrough } from "../../ui/drawing/geometry.ts";
import type { Position, Viewport } from "../../ui/drawing/viewport.ts";
import { type Cell, detailOf, hasDigit, inSight, pixelOf, type Walk, type WalkProgress } from "./layout.ts";

/** A walk is drawn in segments of this many columns. A step changes one, so its cost does not grow with the walk. */
const SEGMENT = 24;

interface Props {
  readonly view: Viewport;
  readonly walk: Walk;
  readonly progress: WalkProgress;
  /** Operations that the pointer is on elsewhere. */
  readonly marked: readonly Operation[] | undefined;
}

/** The path of a move or a dot. Those that are painted alike are joined into one element. */
interface Shape {
  readonly className: "move stroked" | "mark";
  readonly operation: Operation;
  readonly done: boolean;
  readonly d: string;
}

/** The radius of a digit's disc. Two digits share a cell side by side, each a little smaller. */
const radiusIn = ({ digits }: Cell, view: Viewport): number => (digits.length > 1 ? 0.8 : 1) * detailOf(view).radius;

/** A horizontal or vertical line that stops short of both ends, with an open head if `head` is not 0. */
function moveArrow(from: Position, to: Position, gaps: readonly [number, number], head: number): string {
  const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const start = { x: from.x + dx * gaps[0], y: from.y + dy * gaps[0] };
  const tip = { x: to.x - dx * gaps[1], y: to.y - dy * gaps[1] };
  const barb = (side: number) => ({ x: tip.x - head * (dx + side * dy), y: tip.y - head * (dy + side * dx) });
  return pathThrough([start, tip]) + (head > 0 ? pathThrough([barb(0.85), tip, barb(-0.85)]) : "");
}

/** The move between `upper` and the next column, if there is one. */
function moveAfter(upper: Cell, { view, walk, progress }: Props): Shape[] {
  const lower = walk[upper.column + 1];
  if (!lower) return [];
  const { digits, arrowheads, stroke } = detailOf(view);
  const operation = operationOfBase(upper.base);
  const clearance = (cell: Cell) => {
    if (!digits) return 0;
    if (!hasDigit(cell) && cell !== walk.at(-1)) return arrowheads ? 2 * stroke : 0;
    const discs = operation === "double" ? cell.digits.length : 1;
    return discs * radiusIn(cell, view) + 1.3 * stroke;
  };
  const [from, to] = progress.direction === "up" ? [lower, upper] : [upper, lower];
  const head = arrowheads ? 2.1 * stroke : 0;
  const d = moveArrow(pixelOf(view, from), pixelOf(view, to), [clearance(from), clearance(to)], head);
  return [{ className: "move stroked", operation, done: progress.moveDone(upper.column), d }];
}

/** A cell's nonzero digits as one dot, for when there is no room to write them. */
function dotOf(cell: Cell, { view, progress }: Props): Shape[] {
  const operation = operationOfDigits(cell.digits);
  if (!operation) return [];
  const { x, y } = pixelOf(view, cell);
  const d = operationShape[operation](x, y, detailOf(view).radius);
  return [{ className: "mark", operation, done: progress.digitDone(cell.column), d }];
}

function Digits({ cell, view, progress, marked }: Props & { cell: Cell }) {
  const { x: middle, y } = pixelOf(view, cell);
  if (!hasDigit(cell)) return <circle className="empty-cell" cx={middle} cy={y} r={0.8 * detailOf(view).stroke} />;
  const radius = radiusIn(cell, view);
  return (
    <g className="digit" data-cell={`${cell.x},${cell.y}`} data-done={progress.digitDone(cell.column)}>
      {cell.digits.map((digit, row) => {
        const operation = operationOfDigits([digit]);
        const isMarked = operation && marked?.includes(operation);
        const text = signed(digit);
        const x = middle + (2 * row + 1 - cell.digits.length) * 1.04 * radius;
        return (
          <g key={row === 0 ? "k" : "l"} data-operation={operation} data-marked={isMarked}>
            <circle className={operation ? "mark" : "zero"} data-operation={operation} cx={x} cy={y} r={radius} />
            <text x={x} y={y} fontSize={radius * Math.min(1.3, 3.1 / text.length)}>
              {text}
            </text>
          </g>
        );
      })}
    </g>
  );
}

type SegmentProps = Props & { readonly first: number };

const cellsOf = ({ walk, first }: SegmentProps): Walk => walk.slice(first, first + SEGMENT);

function drawsAlike(a: SegmentProps, b: SegmentProps): boolean {
  const [p, q] = [a.progress, b.progress];
  return (
    a.view === b.view &&
    a.walk === b.walk &&
    a.marked === b.marked &&
    p.direction === q.direction &&
    cellsOf(a).every(
      ({ column }) => p.moveDone(column) === q.moveDone(column) && p.digitDone(column) === q.digitDone(column),
    )
  );
}

const Segment = memo(function Segment(props: SegmentProps) {
  const { digits } = detailOf(props.view);
  const cells = cellsOf(props);
  const moves = cells.flatMap((cell) => moveAfter(cell, props));
  const dots = digits ? [] : cells.flatMap((cell) => dotOf(cell, props));
  const paints = groups([...moves, ...dots], ({ operation, done }) => `${operation} ${done}`);
  return (
    <g>
      {paints.map(([key, shapes]) => {
        const [{ className, operation, done }] = shapes as [Shape];
        return (
          <path
            key={key}
            className={className}
            d={shapes.map(({ d }) => d).join("")}
            data-operation={operation}
            data-done={done}
            data-marked={props.marked?.includes(operation)}
          />
        );
      })}
      {digits && cells.map((cell) => <Digits key={cell.column} {...props} cell={cell} />)}
    </g>
  );
}, drawsAlike);

/** The moves and digits of a walk, as far as they are in sight. */
export function WalkLayer(props: Props) {
  const { stroke, digits } = detailOf(props.view);
  const firsts = new Set(inSight(props.walk, props.view).map(({ column }) => column - (column % SEGMENT)));
  return (
    <g className="walk centred-text middle" strokeWidth={stroke} data-coarse={!digits}>
      {[...firsts].map((first) => (
        <Segment key={first} first={first} {...props} />
      ))}
    </g>
  );
}

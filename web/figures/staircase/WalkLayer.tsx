import { memo } from "react";
import { signed } from "../../model/format.ts";
import { type Operation, operationOfDigit, operationShape } from "../../model/operations.ts";
import type { Viewport } from "../../ui/drawing/viewport.ts";
import { arrow, type Detail, detailOf, inSight, pixelOf } from "./drawing.ts";
import { type Cell, hasDigit, type Walk } from "./layout.ts";
import type { Progress } from "./progress.ts";

/** A walk is drawn in stretches of this many columns. A step changes one, so its cost does not grow with the walk. */
const STRETCH = 24;

interface Props {
  readonly view: Viewport;
  readonly walk: Walk;
  readonly progress: Progress;
  /** Operations that the pointer is on elsewhere. */
  readonly stressed: readonly Operation[] | undefined;
}

interface StretchProps extends Props {
  readonly first: number;
}

interface Stroke {
  readonly className: "move" | "mark";
  readonly operation: Operation;
  readonly done: boolean;
  readonly d: string;
}

/** Everything that is painted alike as one path. */
function merged(strokes: readonly Stroke[]): [string, Stroke][] {
  const paths = new Map<string, Stroke>();
  for (const stroke of strokes) {
    const key = `${stroke.className} ${stroke.operation} ${stroke.done}`;
    paths.set(key, { ...stroke, d: (paths.get(key)?.d ?? "") + stroke.d });
  }
  return [...paths];
}

/** Two digits share a cell side by side, each a little smaller. */
const radiusIn = ({ digits }: Cell, { radius }: Detail): number => (digits.length > 1 ? 0.8 * radius : radius);

/** The move between `upper` and the next column, if there is one. */
function moveAfter(upper: Cell, { view, walk, progress }: Props, detail: Detail): Stroke[] {
  const lower = walk[upper.column + 1];
  if (!lower) return [];
  const operation = lower.x > upper.x ? "double" : "triple";
  const clearance = (cell: Cell) => {
    if (!detail.digits) return 0;
    if (!hasDigit(cell) && cell !== walk.at(-1)) return detail.arrowheads ? 2 * detail.stroke : 0;
    const discs = operation === "double" ? cell.digits.length : 1;
    return discs * radiusIn(cell, detail) + 1.3 * detail.stroke;
  };
  const [from, to] = progress.direction === "up" ? [lower, upper] : [upper, lower];
  const head = detail.arrowheads ? 2.1 * detail.stroke : 0;
  const d = arrow(pixelOf(view, from), pixelOf(view, to), [clearance(from), clearance(to)], head);
  return [{ className: "move", operation, done: progress.moveDone(upper.column), d }];
}

/** A cell's digits as a mere dot, for when there is no room to write them. */
function dotOf(cell: Cell, { view, progress }: Props, detail: Detail): Stroke {
  const operation = operationOfDigit(cell.digits.find((digit) => digit !== 0) ?? 0);
  const { x, y } = pixelOf(view, cell);
  const d = operationShape[operation](x, y, detail.radius);
  return { className: "mark", operation, done: progress.digitDone(cell.column), d };
}

function Digits({ cell, detail, view, progress, stressed }: Props & { cell: Cell; detail: Detail }) {
  const centre = pixelOf(view, cell);
  if (!hasDigit(cell)) return <circle className="joint" cx={centre.x} cy={centre.y} r={0.8 * detail.stroke} />;
  const radius = radiusIn(cell, detail);
  return (
    <g className="digit" data-cell={`${cell.x},${cell.y}`} data-done={progress.digitDone(cell.column)}>
      {cell.digits.map((digit, row) => {
        const operation = digit === 0 ? undefined : operationOfDigit(digit);
        const text = signed(digit);
        const x = centre.x + (2 * row + 1 - cell.digits.length) * 1.04 * radius;
        return (
          <g
            key={row === 0 ? "k" : "l"}
            data-operation={operation}
            data-marked={operation && stressed?.includes(operation)}
          >
            <circle
              className={operation ? "mark" : "zero"}
              data-operation={operation}
              cx={x}
              cy={centre.y}
              r={radius}
            />
            <text x={x} y={centre.y} fontSize={radius * Math.min(1.3, 3.1 / text.length)}>
              {text}
            </text>
          </g>
        );
      })}
    </g>
  );
}

const cellsOf = ({ walk, first }: StretchProps): Walk => walk.slice(first, first + STRETCH);

function drawsAlike(a: StretchProps, b: StretchProps): boolean {
  const [p, q] = [a.progress, b.progress];
  return (
    a.view === b.view &&
    a.walk === b.walk &&
    a.stressed === b.stressed &&
    p.direction === q.direction &&
    cellsOf(a).every(
      ({ column }) => p.moveDone(column) === q.moveDone(column) && p.digitDone(column) === q.digitDone(column),
    )
  );
}

const Stretch = memo(function Stretch(props: StretchProps) {
  const detail = detailOf(props.view);
  const cells = cellsOf(props);
  const moves = cells.flatMap((cell) => moveAfter(cell, props, detail));
  const dots = detail.digits ? [] : cells.filter(hasDigit).map((cell) => dotOf(cell, props, detail));
  return (
    <g>
      {merged([...moves, ...dots]).map(([key, { className, operation, done, d }]) => (
        <path
          key={key}
          {...{ className, d }}
          data-operation={operation}
          data-done={done}
          data-marked={props.stressed?.includes(operation)}
        />
      ))}
      {detail.digits && cells.map((cell) => <Digits key={cell.column} {...props} {...{ cell, detail }} />)}
    </g>
  );
}, drawsAlike);

export function WalkLayer(props: Props) {
  const detail = detailOf(props.view);
  const firsts = new Set(inSight(props.walk, props.view).map(({ column }) => column - (column % STRETCH)));
  return (
    <g className="walk" strokeWidth={detail.stroke} data-coarse={!detail.digits}>
      {[...firsts].map((first) => (
        <Stretch key={first} first={first} {...props} />
      ))}
    </g>
  );
}

import { memo } from "react";
import { type Operation, operationOfDigit, operationShape } from "../../figure/operations.ts";
import type { Position, Viewport } from "../../figure/viewport.ts";
import { signed } from "../../text/format.ts";
import { arrow, type Detail, detailOf, inSight, pixelOf } from "./drawing.ts";
import { type Cell, hasDigit, type Walk } from "./layout.ts";
import type { Progress } from "./progress.ts";

interface Props {
  readonly view: Viewport;
  readonly walk: Walk;
  readonly progress: Progress;
  /** Operations that the pointer is on elsewhere. */
  readonly stressed: readonly Operation[] | undefined;
}

interface Stroke {
  readonly className: "move" | "mark";
  readonly operation: Operation;
  readonly done: boolean;
  readonly d: string;
}

/** Everything that is painted alike as one path, so that a walk of any length is a handful of elements. */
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

function strokesOf({ view, walk, progress }: Props, detail: Detail): Stroke[] {
  const cells = inSight(walk, view);
  const moves = cells.flatMap((upper, index): Stroke[] => {
    const lower = cells[index + 1];
    if (!lower) return [];
    const operation = lower.x > upper.x ? "double" : "triple";
    const clearance = (cell: Cell) => {
      if (!detail.digits) return 0;
      const discs = operation === "double" ? cell.digits.length : 1;
      return hasDigit(cell) || cell === walk.at(-1)
        ? discs * radiusIn(cell, detail) + 1.3 * detail.stroke
        : detail.ornaments
          ? 2 * detail.stroke
          : 0;
    };
    const [from, to] = progress.direction === "up" ? [lower, upper] : [upper, lower];
    const [start, end] = [pixelOf(view, from), pixelOf(view, to)];
    const gaps = [clearance(from), clearance(to)] as const;
    const done = progress.moveDone(upper.column);
    const d = arrow(start, end, gaps, detail.ornaments ? 2.1 * detail.stroke : 0);
    return [{ className: "move", operation, done, d }];
  });
  const dots = (detail.digits ? [] : cells.filter(hasDigit)).map((cell): Stroke => {
    const operation = operationOfDigit(cell.digits.find((digit) => digit !== 0) ?? 0);
    const { x, y } = pixelOf(view, cell);
    const d = operationShape[operation](x, y, detail.radius);
    return { className: "mark", operation, done: progress.digitDone(cell.column), d };
  });
  return [...moves, ...dots];
}

function Disc({
  digit,
  at,
  radius,
  stressed,
}: { digit: number; at: Position; radius: number } & Pick<Props, "stressed">) {
  const operation = digit === 0 ? undefined : operationOfDigit(digit);
  const text = signed(digit);
  return (
    <g data-operation={operation} data-marked={operation && stressed?.includes(operation)}>
      <circle className={operation ? "mark" : "zero"} data-operation={operation} cx={at.x} cy={at.y} r={radius} />
      <text x={at.x} y={at.y} fontSize={radius * Math.min(1.3, 3.1 / text.length)}>
        {text}
      </text>
    </g>
  );
}

export const WalkLayer = memo(function WalkLayer(props: Props) {
  const { view, walk, progress, stressed } = props;
  const detail = detailOf(view);
  return (
    <g className="walk" strokeWidth={detail.stroke} data-coarse={!detail.digits}>
      {merged(strokesOf(props, detail)).map(([key, { className, operation, done, d }]) => (
        <path
          key={key}
          className={className}
          d={d}
          data-operation={operation}
          data-done={done}
          data-marked={stressed?.includes(operation)}
        />
      ))}
      {detail.digits &&
        inSight(walk, view).map((cell) => {
          const { x, y } = pixelOf(view, cell);
          if (!hasDigit(cell))
            return <circle key={cell.column} className="joint" cx={x} cy={y} r={0.8 * detail.stroke} />;
          const radius = radiusIn(cell, detail);
          return (
            <g
              key={cell.column}
              className="digit"
              data-cell={`${cell.x},${cell.y}`}
              data-done={progress.digitDone(cell.column)}
            >
              {cell.digits.map((digit, row) => (
                <Disc
                  // biome-ignore lint/suspicious/noArrayIndexKey: the rows are k and l, in that order
                  key={row}
                  at={{ x: x + (2 * row + 1 - cell.digits.length) * 1.04 * radius, y }}
                  {...{ digit, radius, stressed }}
                />
              ))}
            </g>
          );
        })}
    </g>
  );
});

import type { ReactNode } from "react";
import type { Operation } from "../../model/operations.ts";
import type { Position, World } from "../../ui/drawing/viewport.ts";

/** An exercise's figure. It scales as a whole, so that it is the same on a screen and on paper. */
export const Diagram = ({ label, size, children }: { label: string; size: World; children: ReactNode }) => (
  <svg className="exercise-diagram" viewBox={`0 0 ${size.width} ${size.height}`} role="img" aria-label={label}>
    {children}
  </svg>
);

interface CellProps extends Position, World {
  /** None leaves a blank to fill in. */
  readonly text?: string | number | undefined;
  readonly mark?: "asked" | "wrong" | undefined;
  readonly operation?: Operation | undefined;
}

/** A cell around the point (x, y). */
export const Cell = ({ x, y, width, height, text, mark, operation }: CellProps) => (
  <g className="cell" data-blank={text === undefined} data-mark={mark} data-operation={operation}>
    <rect x={x - width / 2} y={y - height / 2} {...{ width, height }} rx={5} />
    <text {...{ x, y }}>{text}</text>
  </g>
);

import "./figure.css";
import { OPERATION_WORDS, type Operation, operationShape } from "../../model/operations.ts";
import type { Position } from "./viewport.ts";

/** An operation's shape in its colour, inside an SVG. */
export const OperationMark = ({ operation, x, y, radius }: Position & { operation: Operation; radius: number }) => (
  <path className="mark" data-operation={operation} d={operationShape[operation](x, y, radius)} />
);

/** The same, as a character of running text. */
export const OperationIcon = ({ operation }: { operation: Operation }) => (
  <svg className="operation-icon" viewBox="-6 -6 12 12" aria-hidden="true">
    <OperationMark operation={operation} x={0} y={0} radius={4.8} />
  </svg>
);

/** A word in an operation's colour, after its shape. In prose this does the work of a legend. */
export const OperationWord = ({ operation, children }: { operation: Operation; children?: string }) => (
  <span className="operation-word" data-operation={operation}>
    <OperationIcon operation={operation} />
    {children ?? OPERATION_WORDS[operation].verb}
  </span>
);

interface OperationMarksProps {
  readonly spots: readonly (Position & { readonly kind: Operation })[];
  readonly radius: number;
}

/** Many operations' shapes, as one path for each kind. */
export function OperationMarks({ spots, radius }: OperationMarksProps) {
  return [...new Set(spots.map(({ kind }) => kind))].map((kind) => {
    const own = spots.filter((spot) => spot.kind === kind);
    const d = own.map(({ x, y }) => operationShape[kind](x, y, radius)).join("");
    return <path key={kind} className="mark" data-operation={kind} data-count={own.length} d={d} />;
  });
}

import "./figure.css";
import { type Operation, operationShape } from "../../model/operations.ts";

interface Props {
  readonly spots: readonly { readonly kind: Operation; readonly x: number; readonly y: number }[];
  readonly radius: number;
}

/** Many operations' shapes, as one path for each kind. */
export function OperationMarks({ spots, radius }: Props) {
  return [...new Set(spots.map(({ kind }) => kind))].map((kind) => {
    const own = spots.filter((spot) => spot.kind === kind);
    const d = own.map(({ x, y }) => operationShape[kind](x, y, radius)).join("");
    return <path key={kind} className="mark" data-operation={kind} data-count={own.length} d={d} />;
  });
}

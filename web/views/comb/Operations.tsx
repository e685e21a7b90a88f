import type { Step } from "scalarscope";
import { type Operation, operationShape } from "../../figure/operations.ts";

export interface Spot {
  readonly kind: Operation;
  readonly x: number;
  readonly y: number;
}

export const isShift = ({ kind }: Pick<Step, "kind">): boolean => kind === "double" || kind === "frobenius";

/** Many operations' shapes, as one path for each kind. */
export function Operations({ spots, radius }: { spots: readonly Spot[]; radius: number }) {
  return [...new Set(spots.map(({ kind }) => kind))].map((kind) => {
    const own = spots.filter((spot) => spot.kind === kind);
    const d = own.map(({ x, y }) => operationShape[kind](x, y, radius)).join("");
    return <path key={kind} className="mark" data-operation={kind} data-count={own.length} d={d} />;
  });
}

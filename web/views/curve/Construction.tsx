import { alongSegment, arrow, bowed, distance, dots, type Panel } from "../../ui/drawing/geometry.ts";
import { OperationMark } from "../../ui/drawing/OperationMark.tsx";
import type { Position } from "../../ui/drawing/viewport.ts";
import { ArrowPath, type Name, Names } from "./parts.tsx";

/** The steps of the rule: the line, its third point, the mirror image. */
export const STAGES = 3;

interface Props {
  readonly panel: Panel;
  readonly operation: "add" | "double";
  /** How many steps of the rule are done. The rest are pale. */
  readonly stage: number;
  readonly P: Position;
  /** None in a doubling. */
  readonly Q: Position | undefined;
  /** None if it is out of sight, or is the identity, which is its own mirror image. */
  readonly third: Position | undefined;
  readonly sum: Position | undefined;
  /** What follows the sum's name, such as " = O". */
  readonly remark?: string;
  /** What the names should keep clear of. */
  readonly clutter: readonly Position[];
}

/** The points of a sum and their names, in pixels, so that it is the same over any field. */
export function Construction({ panel, operation, stage, P, Q, third, sum, remark = "", clutter }: Props) {
  const { rem } = panel;
  const together = Q && distance(P, Q) === 0;
  const names: Name[] = [
    { at: P, text: together ? "P = Q" : "P" },
    ...(Q && !together ? [{ at: Q, text: "Q" }] : []),
    ...(sum ? [{ at: sum, text: `${Q ? "P + Q" : "2P"}${remark}`, operation, pale: stage < 3 }] : []),
    ...(third ? [{ at: third, text: "R", pale: stage < 2 }] : []),
  ];
  return (
    <g className="construction" data-operation={operation}>
      <g data-pale={stage < 3}>
        {third && sum && (
          <g className="mirroring">
            <ArrowPath {...arrow(third, bowed(third, sum, 0), sum, 0.55 * rem, 0.6 * rem)} />
          </g>
        )}
        {sum && <OperationMark operation={operation} {...sum} radius={0.45 * rem} />}
      </g>
      {third && <circle className="third" data-pale={stage < 2} cx={third.x} cy={third.y} r={0.33 * rem} />}
      <path className="given" d={dots(Q ? [P, Q] : [P], 0.38 * rem)} />
      <Names {...{ names, panel }} clutter={third && sum ? [...clutter, ...alongSegment(third, sum)] : clutter} />
    </g>
  );
}

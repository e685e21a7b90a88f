import type { Point } from "scalarscope";
import { canDrawLines, lineThrough, pixelOf } from "../../figures/points/plane.ts";
import { alongSegment, type Panel, pathThrough } from "../../ui/drawing/geometry.ts";
import { Construction } from "./Construction.tsx";

interface Props {
  readonly panel: Panel;
  readonly P: Point;
  /** None in a doubling. */
  readonly Q: Point | undefined;
  readonly sum: Point;
  readonly stage: number;
}

/** The rule over a finite field. The sum is the core's, and the line is drawn through it afterwards. */
export function FieldSum({ panel, P, Q, sum, stage }: Props) {
  const { field } = P.curve;
  const pixel = (point: Point) => pixelOf(panel, field, point.coordinates);
  const operation = Q && !Q.equals(P) ? "add" : "double";
  const collinear = [P, Q ?? P, sum.negate()];
  const strands = lineThrough(panel, collinear);
  return (
    <g data-operation={operation}>
      {canDrawLines(field) ? (
        <path className="line" d={strands.map(pathThrough).join("")} />
      ) : (
        <path className="line token" d={pathThrough(collinear.map(pixel))} />
      )}
      <Construction
        {...{ panel, operation, stage }}
        P={pixel(P)}
        Q={Q && pixel(Q)}
        third={sum.isIdentity ? undefined : pixel(sum.negate())}
        sum={pixel(sum)}
        clutter={strands.flatMap(([from, to]) => alongSegment(from, to))}
      />
    </g>
  );
}

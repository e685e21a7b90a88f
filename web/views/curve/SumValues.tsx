import type { Point, Step } from "scalarscope";
import { costText, countsSince, NOTHING } from "../../model/cost.ts";
import { pointText } from "../../model/input/point.ts";
import type { AnyMultiple } from "../../model/steps.ts";
import { Pane } from "../../ui/page/MainFigure.tsx";
import { LongNumber } from "../../ui/text/LongNumber.tsx";
import { Tex } from "../../ui/text/Tex.tsx";
import { type RealSum, realText } from "./realSum.ts";
import { mirror } from "./reals.ts";

interface Props {
  readonly real: RealSum;
  readonly P: Point;
  readonly Q: Point | undefined;
  readonly sum: Point;
  /** The core's run, whose last step gave the sum. */
  readonly steps: readonly Step<AnyMultiple>[];
}

/** Both pictures in numbers. */
export function SumValues({ real, P, Q, sum, steps }: Props) {
  const { line, singular } = real;
  const missing = singular ? "none" : "O";
  const rows = [
    { name: "P", drawn: realText(real.P), exact: P },
    ...(Q && real.Q ? [{ name: "Q", drawn: realText(real.Q), exact: Q }] : []),
    { name: "R", drawn: line ? realText(line.third) : missing, exact: sum.negate() },
    { name: Q ? "P + Q" : "2P", drawn: line ? realText(mirror(line.third)) : missing, exact: sum },
  ];
  const spent = countsSince(steps.at(-2)?.counts ?? NOTHING, steps.at(-1)?.counts ?? NOTHING);
  return (
    <Pane title="In numbers" aside={`${costText(spent)}, from affine points`}>
      <table className="sum-values">
        <thead>
          <tr>
            <th scope="col">Point</th>
            <th scope="col">Real numbers</th>
            <th scope="col">Finite field</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, drawn, exact }) => (
            <tr key={name}>
              <th scope="row">
                <Tex>{name}</Tex>
              </th>
              <td>{drawn}</td>
              <td>
                <LongNumber value={pointText(exact)} most={15} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Pane>
  );
}

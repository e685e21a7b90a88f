import type { Field, Point, TracedPoint } from "scalarscope";
import type { NominalStep } from "scalarscope-inspect";
import { fieldBits } from "../../model/format.ts";
import type { AnyMultiple, Combination } from "../../model/multiple.ts";
import { explainSpecial } from "../../model/narration.ts";
import { gpExport } from "../export/gp.ts";
import { useTextExport } from "../export/textExports.tsx";
import { Pane } from "../page/Pane.tsx";
import { CopyButton } from "../text/LongNumber.tsx";
import { Var } from "../text/Tex.tsx";
import { type Letters, Multiple, PointValue } from "./PointValue.tsx";

interface Props {
  readonly title?: string;
  /** The letter that the pseudocode gives it. */
  readonly name?: string;
  /** `undefined` before the first step. */
  readonly value: (TracedPoint<AnyMultiple> & Pick<NominalStep, "special">) | undefined;
  readonly field: Field;
  readonly letters?: Letters;
}

/** The point that a run holds at the present step. */
export function Accumulator({ title = "Accumulator", name = "R", value, field, letters }: Props) {
  return (
    <Pane title={title}>
      <div className="accumulator" data-long={fieldBits(field) > 32}>
        {value ? (
          <>
            <p className="headline">
              <Var>{name}</Var> = <Multiple of={value} />
            </p>
            <PointValue coordinates={value.point} {...{ field, letters }} />
            {value.special && <p className="special-case">{explainSpecial(value.special)}</p>}
          </>
        ) : (
          <p className="muted">Empty. Press Play, or step with the arrow keys.</p>
        )}
      </div>
    </Pane>
  );
}

interface ResultProps extends Pick<Props, "letters"> {
  readonly point: Point;
  readonly of: Combination;
  /** P, or P and Q. With them, the result can be exported as a check. */
  readonly from?: readonly Point[];
}

/** The point that a run ends on. */
export function Result({ point, of, from, letters }: ResultProps) {
  const scalars = [of.multiple].flat();
  useTextExport(from && gpExport({ terms: from.map((base, index) => [scalars[index] ?? 0n, base]), result: point }));
  return (
    <Pane title="Result" aside={<CopyButton text={point.toHex()}>Copy as SEC 1 hex</CopyButton>}>
      <p className="headline">
        <Multiple of={of} />
      </p>
      <PointValue coordinates={point.coordinates} field={point.curve.field} letters={letters} whole />
    </Pane>
  );
}

import type { Field } from "scalarscope";
import type { NominalStep } from "scalarscope-inspect";
import { costText } from "../../model/cost.ts";
import { elementText } from "../../model/format.ts";
import type { AnyMultiple } from "../../model/multiple.ts";
import { explainSpecial } from "../../model/narration.ts";
import { type Column, DataTable } from "../drawing/DataTable.tsx";
import { OperationWord } from "../drawing/OperationMark.tsx";
import { LongNumber } from "../text/LongNumber.tsx";
import { Var } from "../text/Tex.tsx";
import { type Letters, Multiple } from "./PointValue.tsx";

interface Props {
  readonly steps: readonly NominalStep<AnyMultiple>[];
  readonly field: Field;
  readonly letters?: Letters;
}

/** A run as a table: the text equivalent of any figure that a trace drives. */
export function StepTable({ steps, field, letters = ["x", "y"] }: Props) {
  const coordinate = (name: string, index: 0 | 1): Column<NominalStep<AnyMultiple>> => ({
    head: <Var>{name}</Var>,
    cell: ({ point }) => (point[2] === 0n ? "∞" : <LongNumber value={elementText(point[index], field)} />),
  });
  return (
    <DataTable
      caption="Every step of the run"
      rows={steps}
      columns={[
        { head: "Step", cell: (_, index) => index + 1 },
        { head: "Column", cell: ({ column }) => column ?? "table" },
        {
          head: "Operation",
          cell: ({ kind, special }) => (
            <>
              <OperationWord operation={kind} />
              {special && (
                <span className="muted" title={explainSpecial(special)}>
                  {" "}
                  (special case)
                </span>
              )}
            </>
          ),
        },
        { head: "Gives", cell: (step) => <Multiple of={step} /> },
        coordinate(letters[0], 0),
        coordinate(letters[1], 1),
        {
          head: "Cost so far",
          cell: ({ counts }) => <span className="cost-text">{costText(counts)}</span>,
          numeric: true,
        },
      ]}
    />
  );
}

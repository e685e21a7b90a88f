import type { Field } from "scalarscope";
import type { NominalStep } from "scalarscope-lab";
import { type Column, DataTable } from "../figure/DataTable.tsx";
import { OperationWord } from "../figure/OperationMark.tsx";
import { elementText } from "../text/format.ts";
import { LongNumber } from "../text/LongNumber.tsx";
import { Var } from "../text/Tex.tsx";
import { costText } from "./cost.ts";
import type { AnyMultiple } from "./multiple.ts";
import { explainSpecial } from "./narration.ts";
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

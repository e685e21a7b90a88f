import "./run.css";
import { memo } from "react";
import type { Field } from "scalarscope";
import type { Formula } from "scalarscope-inspect";
import { FIELD_OPERATION_WORDS } from "../../model/cost.ts";
import { elementText } from "../../model/format.ts";
import { formulaLines } from "../../model/formula.ts";
import { LongNumber } from "../text/LongNumber.tsx";
import { Tex } from "../text/Tex.tsx";

/** One group operation as the field operations that the core ran, each with the value that it gave. */
export const FormulaSheet = memo(function FormulaSheet({ formula, field }: { formula: Formula; field: Field }) {
  return (
    <ol className="formula">
      {formulaLines(formula).map(({ tex, value, cost, role }) => (
        <li key={tex} data-role={role}>
          <span className="formula-cost" title={cost && FIELD_OPERATION_WORDS[cost]}>
            {cost}
          </span>
          <Tex>{tex}</Tex>
          <LongNumber value={elementText(value, field)} most={15} />
        </li>
      ))}
    </ol>
  );
});

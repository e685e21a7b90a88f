import { useDeferredValue, useMemo } from "react";
import type { Field } from "scalarscope";
import type { Formula, NominalStep } from "scalarscope-inspect";
import type { AnyMultiple } from "../../model/multiple.ts";
import { explainSpecial } from "../../model/narration.ts";
import { OPERATION_WORDS } from "../../model/operations.ts";
import { OperationWord } from "../drawing/OperationMark.tsx";
import { Unfold } from "../page/Section.tsx";
import { FormulaSheet } from "./FormulaSheet.tsx";
import { Multiple } from "./PointValue.tsx";

interface Props {
  readonly steps: readonly NominalStep<AnyMultiple>[];
  /** The stepper's position, so the step shown is `steps[step - 1]`. */
  readonly step: number;
  /** Asks the core for the formula of `steps[index]`. Memoise it. */
  readonly open: (index: number) => Formula;
  readonly field: Field;
}

function Contents({ steps, step, open, field }: Props) {
  // Opening a step runs the multiplication again, which must not hold up a playing stepper.
  const index = useDeferredValue(step - 1);
  const shown = steps[index];
  const formula = useMemo(() => (shown && shown.kind !== "load" ? open(index) : undefined), [open, index, shown]);
  if (!shown) return <p className="muted">Take a step, and its field operations appear here.</p>;
  return (
    <>
      <p>
        Step {index + 1} is the <OperationWord operation={shown.kind}>{OPERATION_WORDS[shown.kind].noun}</OperationWord>{" "}
        that gives <Multiple of={shown} />.{" "}
        {formula?.nodes.some(({ operands }) => operands.length > 0)
          ? "These are the values that the core held, in its own projective coordinates."
          : "It takes no field operation."}{" "}
        {shown.special && explainSpecial(shown.special)}
      </p>
      {formula && <FormulaSheet formula={formula} field={field} />}
    </>
  );
}

/** The stepper's present step, which unfolds into its formula. */
export const OpenedStep = (props: Props) => (
  <Unfold summary="Open this step: its formula, with the real field values">
    <Contents {...props} />
  </Unfold>
);

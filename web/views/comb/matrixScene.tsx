import { useCallback } from "react";
import { openStep } from "scalarscope-inspect";
import { columnOfStep, entryName } from "../../figures/comb/layout.ts";
import { linkTo } from "../../model/address.ts";
import { costText, modelPrices, NOTHING } from "../../model/cost.ts";
import { bitLength } from "../../model/format.ts";
import { methodLabel } from "../../model/methods.ts";
import { narrate } from "../../model/steps.ts";
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { Unfold } from "../../ui/page/Section.tsx";
import { StepFormula, StepTable } from "../../ui/run/details.tsx";
import { PointValue } from "../../ui/run/PointValue.tsx";
import { Accumulator, CostPane, Pseudocode, Result } from "../../ui/run/panes.tsx";
import { Stepper } from "../../ui/run/Stepper.tsx";
import type { StepperState } from "../../ui/run/useStepper.ts";
import { combLine, combLines } from "./algorithms.ts";
import { Matrix } from "./Matrix.tsx";
import { type CombRun, countsText } from "./runs.ts";
import type { Scene } from "./scene.ts";
import type { State } from "./state.ts";

function Depth({ state: { P, k, w, curve }, run, step }: { state: State; run: CombRun; step: number }) {
  const { comb, steps, table, method, skipped } = run;
  const { field } = curve;
  const open = useCallback(
    (index: number) => openStep(P, k, { method, w }, skipped + index),
    [P, k, method, w, skipped],
  );
  return (
    <>
      <Unfold summary="Open this step: its formula, with the real field values">
        <StepFormula {...{ steps, step, open, field }} />
      </Unfold>
      <Unfold summary="The figure as a table">
        <p>
          The table was built beforehand, for {costText(run.precompute)}. It serves every later scalar, so the costs
          here leave it out.
        </p>
        <DataTable
          caption="The columns of the matrix, and the entry that each picks"
          rows={comb.columns.toReversed()}
          columns={[
            { head: "Column", cell: ({ index }) => index },
            { head: "Bits, from the top", cell: ({ bits }) => bits.toReversed().map(Number).join("") },
            { head: "Entry", cell: ({ entry }) => (entry === undefined ? "none" : entryName(comb, entry)) },
            {
              head: "Point",
              cell({ entry }) {
                const found = table[entry ?? -1];
                return found && <PointValue coordinates={found.point} field={field} />;
              },
            },
          ]}
        />
        <StepTable {...{ steps, field }} />
      </Unfold>
    </>
  );
}

/** The matrix is as wide as the curve asks, whatever the scalar. */
function Hint({ state: { curve, k, w }, run: { comb, method } }: { state: State; run: CombRun }) {
  if (comb.d * w < 24) return null;
  const short = bitLength(k) <= bitLength(curve.n) / 2 && comb.base === 2;
  return (
    <p className="note">
      {short
        ? `The matrix is cut for ${bitLength(curve.n)} bits, and this scalar has ${bitLength(k)}, so ${k === 0n ? "it is" : "most of it is"} empty. Doubling starts after the first 1. `
        : "Too much at once? "}
      <a href={linkTo("/comb", { curve: "tiny-K7-a1", method })}>See a comb of two rows, on a tiny curve.</a>
    </p>
  );
}

/** One comb's loop, an operation at a time. */
export function matrixScene(state: State, run: CombRun, stepper: StepperState): Scene {
  const { curve, k, w } = state;
  const { comb, steps, loop } = run;
  const step = steps[stepper.step - 1];

  function seekColumn(column: number) {
    const own = steps.findLastIndex((other) => columnOfStep(comb, other) === column);
    stepper.seek(1 + (own < 0 ? steps.findLastIndex((other) => other.column === column % comb.span) : own));
  }
  return {
    sentence: `${methodLabel(run.method)}, ${w} × ${comb.d}: ${countsText(run).join(" and ")}`,
    figure: <Matrix {...{ run, step }} onPick={seekColumn} />,
    foot: <Stepper stepper={stepper} narration={narrate(step)} />,
    side: (
      <>
        <Pseudocode lines={combLines(comb)} current={combLine(comb, step)} />
        <Accumulator value={step} field={curve.field} />
        <CostPane spent={step?.counts ?? NOTHING} total={loop} prices={modelPrices(curve.field)} />
        <Result point={curve.point(...run.result)} of={{ multiple: k, tau: 0n }} from={[state.P]} />
        <Hint {...{ state, run }} />
      </>
    ),
    depth: <Depth {...{ state, run }} step={stepper.step} />,
  };
}

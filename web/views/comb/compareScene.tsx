import { costFigure, costText, modelPrices, NOTHING, weigh } from "../../model/cost.ts";
import { decimal, plural } from "../../model/format.ts";
import { methodLabel } from "../../model/methods.ts";
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { OperationWord } from "../../ui/drawing/OperationMark.tsx";
import { Pane } from "../../ui/page/MainFigure.tsx";
import { Unfold } from "../../ui/page/Section.tsx";
import { Multiple } from "../../ui/run/PointValue.tsx";
import { CostPane, Pseudocode, Result } from "../../ui/run/panes.tsx";
import { Stepper } from "../../ui/run/Stepper.tsx";
import type { StepperState } from "../../ui/run/useStepper.ts";
import { sharedLines } from "./algorithms.ts";
import { secondTableText } from "./comparison.ts";
import { Lanes } from "./Lanes.tsx";
import { type CombRun, stepAfterRounds } from "./runs.ts";
import type { Scene } from "./scene.ts";
import { isKoblitz, type State } from "./state.ts";

/** The combs side by side, a round of their loops at a time. */
export function compareScene({ curve, k, P }: State, runs: readonly CombRun[], stepper: StepperState): Scene {
  const prices = modelPrices(curve.field);
  const rounds = stepper.step;
  const spentBy = (run: CombRun) => stepAfterRounds(run, rounds)?.counts ?? NOTHING;
  const standings = runs.map((run) => `${methodLabel(run.method)} ${costFigure(weigh(spentBy(run), prices))}`);
  const [result] = runs.map((run) => curve.point(...run.result));
  const leftHalfEmpty = runs.some(
    ({ comb }) => comb.tables === 2 && comb.columns.every(({ table, value }) => table === 0 || value === 0),
  );
  const number = (head: string, of: (run: CombRun) => number) => ({
    head,
    cell: (run: CombRun) => decimal(of(run)),
    numeric: true,
  });
  return {
    sentence: (
      <>
        {secondTableText(runs)}
        {runs.some(({ loop }) => loop.frobenius > 0) && (
          <>
            ; <OperationWord operation="frobenius" /> needs none
          </>
        )}
      </>
    ),
    figure: <Lanes {...{ runs, prices, rounds }} onPick={stepper.seek} />,
    foot: <Stepper stepper={stepper} narration={`Cost after ${plural(rounds, "round")}: ${standings.join(", ")}.`} />,
    side: (
      <>
        <Pseudocode
          lines={sharedLines(
            isKoblitz(curve),
            runs.some(({ comb }) => comb.negative),
          )}
          current={rounds === 0 ? "start" : ["shift", "add"]}
        />
        {leftHalfEmpty && (
          <p className="note">
            This scalar leaves the left half of the matrix empty, so the second table is never read.
          </p>
        )}
        <Pane title="Accumulators">
          <dl className="comb-accumulators">
            {runs.map((run) => (
              <div key={run.method}>
                <dt>{methodLabel(run.method)}</dt>
                <dd>
                  <Multiple of={stepAfterRounds(run, rounds) ?? { multiple: 0n, tau: 0n }} most={9} />
                </dd>
              </div>
            ))}
          </dl>
        </Pane>
        {runs.map((run) => (
          <CostPane
            key={run.method}
            title={`Cost of ${methodLabel(run.method)}`}
            spent={spentBy(run)}
            total={run.loop}
            prices={prices}
          />
        ))}
        {!isKoblitz(curve) && (
          <Pane title="No Frobenius map here">The τ-comb needs a Koblitz curve, such as K-163.</Pane>
        )}
        {result && <Result point={result} of={{ multiple: k, tau: 0n }} from={[P]} />}
      </>
    ),
    depth: (
      <Unfold summary="The figure as a table">
        <DataTable
          caption="The combs, side by side"
          rows={runs}
          columns={[
            { head: "Method", cell: ({ method }) => methodLabel(method) },
            number("Points kept", ({ table }) => table.length),
            number("Rounds", ({ comb }) => comb.span),
            number("Doublings", ({ loop }) => loop.double),
            number("Frobenius maps", ({ loop }) => loop.frobenius),
            number("Additions", ({ loop }) => loop.add),
            { head: "Loop", cell: ({ loop }) => costText(loop), numeric: true },
            { head: "Table, once", cell: ({ precompute }) => costText(precompute), numeric: true },
          ]}
        />
      </Unfold>
    ),
  };
}

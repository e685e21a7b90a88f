import { memo, useMemo } from "react";
import type { Counts } from "scalarscope";
import { costFigure, costText, modelPrices, type Prices, weigh } from "../../model/cost.ts";
import { decimal, plural } from "../../model/format.ts";
import { methodLabel } from "../../model/methods.ts";
import type { Line } from "../../model/pseudocode.ts";
import { resultOf } from "../../model/runs.ts";
import { ColumnZoom, isNarrow, roomForTools } from "../../ui/drawing/ColumnZoom.tsx";
import { type Column, DataTable } from "../../ui/drawing/DataTable.tsx";
import { rectangle } from "../../ui/drawing/geometry.ts";
import { OperationMarks } from "../../ui/drawing/OperationMark.tsx";
import type { Viewport } from "../../ui/drawing/viewport.ts";
import { Pane } from "../../ui/page/MainFigure.tsx";
import { useHovered } from "../../ui/run/hover.tsx";
import { Multiple } from "../../ui/run/PointValue.tsx";
import { CostPane } from "../../ui/run/panes.tsx";
import type { FigureParts } from "../../ui/run/SteppedFigure.tsx";
import type { StepperState } from "../../ui/run/useStepper.ts";
import { BitCells } from "./BitCells.tsx";
import {
  type CombRun,
  costOfShifts,
  countsText,
  entryAt,
  isShift,
  secondTableText,
  spentAfterRounds,
  stepAfterRounds,
} from "./comb.ts";
import { bottomOf, type ComparisonRow, layoutComparison, middleOf, placeColumns } from "./layout.ts";
import { isKoblitz, type State } from "./state.ts";

const HALF_REMARKS = ["The right half is read alongside.", "The left half has a table of its own."];

/** A comb's matrix over its operations. The halves of a two-table comb are stacked, since they are read together. */
const Loop = memo(function Loop({ row, view }: { row: ComparisonRow; view: Viewport }) {
  const { run, matrices, operations, lineHeight } = row;
  const { comb, steps } = run;
  const { rem, scaleX: pitch } = view;
  const halves = matrices.map((band, table) => {
    const own = comb.columns.filter((column) => column.table === table);
    return { table, band, columns: placeColumns(own, view) };
  });
  const xs = new Map(halves[0]?.columns.map(({ index, x }) => [index, x]));
  const end = view.originX + comb.span * pitch;
  const spots = steps.flatMap((step) => {
    const x = xs.get(step.column ?? 0);
    const line = isShift(step) ? 0 : 1 + entryAt(comb, step.entry ?? 0).table;
    return x === undefined ? [] : [{ kind: step.kind, x, y: operations.top + (line + 0.5) * lineHeight }];
  });
  const remarked = comb.tables === 2 && !isNarrow(view) && view.frame.right - end > 14 * rem;
  return (
    <>
      {halves.map(({ table, band, columns }) => (
        <g key={table} className="muted">
          <BitCells w={comb.w} {...{ columns, band, pitch, rem }} plain />
          {remarked && (
            <text className="remark" x={end + 0.8 * rem} y={middleOf(band)}>
              {HALF_REMARKS[table]}
            </text>
          )}
        </g>
      ))}
      <OperationMarks spots={spots} radius={Math.min(0.4 * lineHeight, 0.4 * pitch)} />
    </>
  );
});

interface ComparisonProps {
  readonly runs: readonly CombRun[];
  readonly prices: Prices;
  /** How many rounds of their loops all have done; at 0 the whole figure is shown. */
  readonly rounds: number;
  /** The rounds of the longest loop. */
  readonly count: number;
  readonly view: Viewport;
}

/** Several combs on one scalar, with their loops on one scale and their costs on another. */
function Comparison({ runs, prices, rounds, count, view }: ComparisonProps) {
  const { rem, frame, originX, scaleX: pitch } = view;
  const foot = roomForTools(count, view) + 0.5 * rem;
  const rows = useMemo(() => layoutComparison(runs, view, foot), [runs, view, foot]);
  const pointed = useHovered()?.operations;
  const highestCost = Math.max(1, ...runs.map(({ cost }) => weigh(cost, prices)));
  const narrow = isNarrow(view);
  const barLeft = frame.left + (narrow ? 7.4 : 24) * rem;
  const unit = (frame.right - barLeft - 4 * rem) / highestCost;

  return rows.map((row) => {
    const { run, titleY, matrices, operations, lineHeight } = row;
    const { comb, method } = run;
    const shift = comb.base === 2 ? "double" : "frobenius";
    const sum = comb.negative ? "subtract" : "add";
    const [shiftsText, sumsText] = countsText(run);
    const total = weigh(run.cost, prices);
    const spent = rounds === 0 ? total : weigh(spentAfterRounds(run, rounds), prices);
    const shifts = costOfShifts(run, prices, rounds || comb.span);
    const bar = (from: number, to: number) =>
      rectangle(barLeft + from * unit, titleY - 0.4 * rem, Math.max(0, to - from) * unit, 0.8 * rem);
    const top = matrices.at(-1)?.top ?? 0;
    const columns = (from: number, to: number) => {
      const [left, right] = [Math.max(0, originX + from * pitch), originX + to * pitch];
      return rectangle(left, top, Math.max(0, right - left), bottomOf(operations) - top);
    };
    const lines = (first: number, many: number) =>
      rectangle(originX, operations.top + first * lineHeight, comb.span * pitch, many * lineHeight);
    const running = rounds > 0 && rounds <= comb.span;
    return (
      <g key={method} className="compared" data-method={method}>
        <text className="method-name strong" x={frame.left} y={titleY}>
          {methodLabel(method)}
          {!narrow && (
            <tspan className="loop-counts" x={frame.left + 7.8 * rem}>
              <tspan data-operation={shift}>{shiftsText}</tspan>, <tspan data-operation={sum}>{sumsText}</tspan>
            </tspan>
          )}
        </text>
        <path className="blank" d={bar(0, total)} />
        <path className="mark" data-operation={shift} d={bar(0, shifts)} />
        <path className="mark" data-operation={sum} d={bar(shifts + 1 / unit, spent)} />
        <text className="loop-cost strong" x={barLeft + total * unit + 0.4 * rem} y={titleY}>
          {costFigure(total)}M
        </text>
        {running && <path className="shade-current" d={columns(rounds - 1, rounds)} />}
        {pointed?.includes(shift) && <path className="shade-hovered" d={lines(0, 1)} />}
        {pointed?.includes("add") && <path className="shade-hovered" d={lines(1, comb.tables)} />}
        <Loop {...{ row, view }} />
        {running && <path className="shade-ahead" d={columns(rounds, comb.span)} />}
        {running && <path className="highlight stroked" d={columns(rounds - 1, rounds)} />}
      </g>
    );
  });
}

/** The pseudocode of a round of any of the combs. */
const roundLines = (koblitz: boolean, operation: "add" | "subtract"): Line[] => [
  { id: "start", text: "$R \\gets O$, then in each round" },
  { id: "shift", text: `$R \\gets 2R$${koblitz ? ", or $\\tau R$" : ""}`, indent: 1, operation: "double" },
  { id: "add", text: `${operation} one entry of each table`, indent: 1, operation },
];

const COLUMNS: Column<CombRun>[] = [
  { head: "Method", cell: ({ method }) => methodLabel(method) },
  { head: "Points kept", cell: ({ table }) => decimal(table.length), numeric: true },
  { head: "Rounds", cell: ({ comb }) => decimal(comb.span), numeric: true },
  { head: "Doublings", cell: ({ cost }) => decimal(cost.double), numeric: true },
  { head: "Frobenius maps", cell: ({ cost }) => decimal(cost.frobenius), numeric: true },
  { head: "Additions", cell: ({ cost }) => decimal(cost.add), numeric: true },
  { head: "Loop", cell: ({ cost }) => costText(cost), numeric: true },
  { head: "Table, once", cell: ({ counts }) => costText(counts.precompute), numeric: true },
];

/** The combs side by side, a round of their loops at a time. */
export function compareScene(state: State, runs: readonly CombRun[], stepper: StepperState): FigureParts {
  const { curve, k, P } = state;
  const { step: rounds, count } = stepper;
  const prices = modelPrices(curve.field);
  const koblitz = isKoblitz(curve);
  const priced = (counts: Counts) => costFigure(weigh(counts, prices));
  const totals = runs.map((run) => `${methodLabel(run.method)}, ${priced(run.cost)}`);
  const standings = runs.map((run) => `${methodLabel(run.method)} ${priced(spentAfterRounds(run, rounds))}`);
  const usesFrobenius = runs.some(({ cost }) => cost.frobenius > 0);
  const leftHalfEmpty = runs.some(
    ({ comb }) => comb.tables === 2 && comb.columns.every(({ table, value }) => table === 0 || value === 0),
  );
  return {
    caption: `${secondTableText(runs)}${usesFrobenius ? "; [frobenius: Frobenius] needs none" : ""}`,
    figure: (
      <ColumnZoom
        key="compare"
        label={`The combs’ loops, and their costs in field multiplications: ${totals.join("; ")}`}
        columns={count}
        className="comb-figure comb-drawing centred-text tabular"
        focus={rounds > 0 ? rounds - 0.5 : undefined}
        onPick={({ x }) => stepper.seek(Math.ceil(x))}
      >
        {(view) => <Comparison {...{ runs, prices, rounds, count, view }} />}
      </ColumnZoom>
    ),
    stepper,
    narration: `Cost after ${plural(rounds, "round")}: ${standings.join(", ")}.`,
    pseudocode: {
      lines: roundLines(koblitz, runs.some(({ comb }) => comb.negative) ? "subtract" : "add"),
      current: rounds === 0 ? "start" : ["shift", "add"],
    },
    panes: (
      <>
        {leftHalfEmpty && (
          <p className="note">
            This scalar leaves the left half of the matrix empty, so the second table is never read.
          </p>
        )}
        <Pane title="Accumulators">
          <dl>
            {runs.map((run) => (
              <div key={run.method} className="spread">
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
            spent={spentAfterRounds(run, rounds)}
            total={run.cost}
            prices={prices}
          />
        ))}
      </>
    ),
    notes: !koblitz && <Pane title="No Frobenius map here">The τ-comb needs a Koblitz curve, such as K-163.</Pane>,
    result: runs[0] && { point: resultOf(state, runs[0]), of: { multiple: k, tau: 0n }, from: [P] },
    table: <DataTable caption="The combs, side by side" rows={runs} columns={COLUMNS} />,
  };
}

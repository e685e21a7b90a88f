import { memo, useMemo } from "react";
import { entryAt, isShift } from "../../figures/comb/layout.ts";
import { costFigure, NOTHING, type Prices, weigh } from "../../model/cost.ts";
import { methodLabel } from "../../model/methods.ts";
import { ColumnZoom, isNarrow } from "../../ui/drawing/ColumnZoom.tsx";
import { OperationMarks } from "../../ui/drawing/OperationMark.tsx";
import type { Viewport } from "../../ui/drawing/viewport.ts";
import { useHovered } from "../../ui/run/hover.tsx";
import { Cells } from "./Cells.tsx";
import { type Lane, layoutLanes, shiftShare } from "./comparison.ts";
import { bottomOf, box, place } from "./geometry.ts";
import { type CombRun, countsText, stepAfterRounds } from "./runs.ts";

interface Props {
  readonly runs: readonly CombRun[];
  readonly prices: Prices;
  /** How many rounds of their loops all have done; at 0 the whole figure is shown. */
  readonly rounds: number;
  readonly onPick: (rounds: number) => void;
}

/** A comb's matrix over its operations. The halves of a two-table comb are stacked, since they are read together. */
const Loop = memo(function Loop({ lane: { run, matrices, operations }, view }: { lane: Lane; view: Viewport }) {
  const { comb, steps } = run;
  const { rem, scaleX: pitch } = view;
  const halves = matrices.map((band, table) => ({
    table,
    band,
    columns: place(
      comb.columns.filter((column) => column.table === table),
      view,
    ),
  }));
  const xs = new Map(halves[0]?.columns.map(({ index, x }) => [index, x]));
  const end = view.originX + comb.span * pitch;
  const line = operations.height / (comb.tables + 1);
  const spots = steps.flatMap((step) => {
    const x = xs.get(step.column ?? 0);
    const row = isShift(step) ? 0 : 1 + entryAt(comb, step.entry ?? 0).table;
    return x === undefined ? [] : [{ kind: step.kind, x, y: operations.top + (row + 0.5) * line }];
  });
  return (
    <>
      {halves.map(({ table, band, columns }) => (
        <Cells key={table} w={comb.w} {...{ columns, band, pitch, rem }} plain />
      ))}
      {comb.tables === 2 &&
        !isNarrow(view) &&
        view.frame.right - end > 14 * rem &&
        halves.map(({ table, band }) => (
          <text key={table} className="heading" x={end + 0.8 * rem} y={band.top + band.height / 2}>
            {table === 1 ? "The left half has a table of its own." : "The right half is read alongside."}
          </text>
        ))}
      <OperationMarks spots={spots} radius={Math.min(0.4 * line, 0.4 * pitch)} />
    </>
  );
});

function Drawing({ runs, prices, rounds, view }: Props & { view: Viewport }) {
  const { rem, frame, originX, scaleX: pitch } = view;
  const lanes = useMemo(() => layoutLanes(runs, view), [runs, view]);
  const pointed = useHovered()?.operations;
  const dearest = Math.max(1, ...runs.map(({ loop }) => weigh(loop, prices)));
  const narrow = isNarrow(view);
  const barLeft = frame.left + (narrow ? 7.4 : 24) * rem;
  const unit = (frame.right - barLeft - 4 * rem) / dearest;

  return lanes.map((lane) => {
    const { run, title, matrices, operations } = lane;
    const { comb, loop, method } = run;
    const shift = comb.base === 2 ? "double" : "frobenius";
    const sum = comb.negative ? "subtract" : "add";
    const [shiftsText, sumsText] = countsText(run);
    const total = weigh(loop, prices);
    const spent = rounds === 0 ? total : weigh(stepAfterRounds(run, rounds)?.counts ?? NOTHING, prices);
    const shifts = shiftShare(run, prices, rounds || comb.span);
    const bar = (from: number, cost: number) => box(barLeft + from * unit, title - 0.4 * rem, cost * unit, 0.8 * rem);
    const top = matrices.at(-1)?.top ?? 0;
    const columns = (from: number, to: number) => {
      const [left, right] = [Math.max(0, originX + from * pitch), originX + to * pitch];
      return box(left, top, Math.max(0, right - left), bottomOf(operations) - top);
    };
    const line = operations.height / (comb.tables + 1);
    const lines = (first: number, count: number) =>
      box(originX, operations.top + first * line, comb.span * pitch, count * line);
    const running = rounds > 0 && rounds <= comb.span;
    return (
      <g key={method} className="lane" data-method={method}>
        <text className="lane-name" x={frame.left} y={title}>
          {methodLabel(method)}
          {!narrow && (
            <tspan className="lane-counts" x={frame.left + 7.8 * rem}>
              <tspan data-operation={shift}>{shiftsText}</tspan>, <tspan data-operation={sum}>{sumsText}</tspan>
            </tspan>
          )}
        </text>
        <path className="blank" d={bar(0, total)} />
        <path className="mark" data-operation={shift} d={bar(0, shifts)} />
        <path
          className="mark"
          data-operation={sum}
          d={bar(shifts + 1 / unit, Math.max(0, spent - shifts - 1 / unit))}
        />
        <text className="lane-cost" x={barLeft + total * unit + 0.4 * rem} y={title}>
          {costFigure(total)}M
        </text>
        {running && <path className="glow" d={columns(rounds - 1, rounds)} />}
        {pointed?.includes(shift) && <path className="marked" d={lines(0, 1)} />}
        {pointed?.includes("add") && <path className="marked" d={lines(1, comb.tables)} />}
        <Loop {...{ lane, view }} />
        {running && <path className="veil" d={columns(rounds, comb.span)} />}
        {running && <path className="lit" d={columns(rounds - 1, rounds)} />}
      </g>
    );
  });
}

/** Several combs on one scalar, with their loops on one scale and their costs on another. */
export function Lanes(props: Props) {
  const { runs, rounds, prices, onPick } = props;
  const costs = runs.map(({ method, loop }) => `${methodLabel(method)}, ${costFigure(weigh(loop, prices))}`);
  return (
    <ColumnZoom
      label={`The combs’ loops, and their costs in field multiplications: ${costs.join("; ")}`}
      columns={Math.max(...runs.map(({ comb }) => comb.span))}
      className="comb-figure centred-text"
      focus={rounds > 0 ? rounds - 0.5 : undefined}
      onPick={({ x }) => onPick(Math.ceil(x))}
    >
      {(view) => <Drawing {...props} view={view} />}
    </ColumnZoom>
  );
}

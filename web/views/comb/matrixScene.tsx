import { greatest, range } from "d3-array";
import { type MouseEvent, useMemo } from "react";
import type { Step } from "scalarscope";
import { linkTo } from "../../model/address.ts";
import { costText } from "../../model/cost.ts";
import { bitLength } from "../../model/format.ts";
import { methodLabel } from "../../model/methods.ts";
import { ColumnZoom, isNarrow } from "../../ui/drawing/ColumnZoom.tsx";
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { rectangle } from "../../ui/drawing/geometry.ts";
import type { Viewport } from "../../ui/drawing/viewport.ts";
import { useHovered, useSetHovered } from "../../ui/run/hover.tsx";
import { PointValue } from "../../ui/run/PointValue.tsx";
import { type FigureParts, runParts } from "../../ui/run/SteppedFigure.tsx";
import type { StepperState } from "../../ui/run/useStepper.ts";
import { SvgRich } from "../../ui/text/SvgRich.tsx";
import {
  baseText,
  type Comb,
  type CombColumn,
  type CombRun,
  columnOfStep,
  countsText,
  entryName,
  isShift,
  powerText,
  termsOfEntry,
} from "./comb.ts";
import { bottomOf, layoutMatrix, type MatrixLayout, middleOf, type PlacedColumn, rowColour } from "./layout.ts";
import { MatrixParts } from "./MatrixParts.tsx";
import type { State } from "./state.ts";

/** A column near the middle with both ones and zeros, so that its entry shows which rows count. */
function exampleColumn({ columns, d, w }: Comb): CombColumn | undefined {
  const merit = ({ bits, index }: CombColumn) =>
    -Math.abs(bits.filter(Boolean).length - Math.min(4, Math.max(2, w - 1))) * d - Math.abs(index - 0.7 * d);
  return greatest(columns, merit);
}

/** The comb that gives the method its name: one tooth for each row, on the digits that make one column. */
function teethPath({ run, view: { rem }, bands: { strip }, stripX }: MatrixLayout, column: number): string {
  const xs = range(run.comb.w).map((row) => stripX(row, column));
  const spine = strip.top - 0.75 * rem;
  const teeth = xs.map((x) => `M${x},${spine}V${strip.top - 0.15 * rem}`).join("");
  return `M${xs[0]},${spine}H${xs.at(-1)}${teeth}`;
}

/** An entry written as a sum, in `room` rem. Terms that would not fit are left out of the middle. */
function EntrySum({ comb, entry, room }: { comb: Comb; entry: number; room: number }) {
  const terms = termsOfEntry(comb, entry);
  const most = Math.max(2, Math.floor(room / 3.7) - 1);
  const shown = terms.length > most ? [...terms.slice(0, most - 1), ...terms.slice(-1)] : terms;
  return (
    <>
      {entryName(comb, entry)} ={" "}
      {shown.map(({ row, power }, index) => (
        <tspan key={row}>
          {index > 0 && (shown !== terms && index === most - 1 ? " + … + " : " + ")}
          <tspan fill={rowColour(row)}>
            <SvgRich>{powerText(comb, power)}</SvgRich>
          </tspan>
        </tspan>
      ))}
    </>
  );
}

interface MatrixProps {
  readonly run: CombRun;
  /** The step just taken. With none, the whole figure is shown, and one column as an example. */
  readonly step: Step | undefined;
  readonly onPick: (column: number) => void;
  readonly view: Viewport;
}

/** The scalar, its matrix and the table, with the column and entry of the step, or those under the pointer, marked. */
function Matrix({ run, step, onPick, view }: MatrixProps) {
  const { comb, steps, scalar } = run;
  const { rem, frame, scaleX: pitch } = view;
  const layout = useMemo(() => layoutMatrix(run, view), [run, view]);
  const example = useMemo(() => exampleColumn(comb), [comb]);
  const { bands, slots, columns } = layout;
  const { operations, values, table } = bands;
  const hovered = useHovered();
  const setHovered = useSetHovered();

  const index = hovered?.column ?? (step && columnOfStep(comb, step));
  const current = index === undefined ? example : comb.columns[index];
  const byEntry = hovered?.column === undefined && hovered?.entry !== undefined;
  const shifting = step && isShift(step) && hovered?.column === undefined && !byEntry;
  const entry = byEntry ? hovered.entry : shifting ? undefined : current?.entry;
  const marked = columns.filter((column) =>
    byEntry ? column.entry === entry : (shifting ? column.index % comb.span : column.index) === current?.index,
  );
  const ahead = columns.filter((column) => column.index % comb.span < (step?.column ?? 0));
  const boxes = (some: readonly PlacedColumn[], top = operations.top, height = bottomOf(values) - top) =>
    some.map(({ x }) => rectangle(x - pitch / 2, top, pitch, height)).join("");
  // The shifts have the upper half of the band of operations, and the additions the lower.
  const hoveredLines = (hovered?.column === undefined ? (hovered?.operations ?? []) : []).map((operation) => {
    const top = operation === "double" || operation === "frobenius" ? operations.top : middleOf(operations);
    return boxes(columns, top, operations.height / 2);
  });

  function subjectAt({ currentTarget, clientX, clientY }: MouseEvent<SVGRectElement>) {
    const { left, top } = currentTarget.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top];
    if (y > table.top) return { entry: slots.entryAtX(x) };
    const column = columns.find((candidate) => Math.abs(candidate.x - x) <= pitch / 2);
    if (!column || y < operations.top || y > bottomOf(values)) return undefined;
    const kinds = steps.filter((other) => columnOfStep(comb, other) === column.index).map(({ kind }) => kind);
    return { column: column.index, entry: column.entry, operations: kinds };
  }

  const narrow = isNarrow(view);
  const centred = { x: (frame.left + frame.right) / 2, textAnchor: "middle" } as const;
  const haloWidth = slots.width + 0.3 * rem;
  const teethText = narrow
    ? "The teeth pick a column."
    : `The comb’s ${comb.w} teeth, ${comb.d} apart, pick out one column.`;
  return (
    <>
      <text className="remark muted" {...(narrow ? { x: rem } : centred)} y={bands.strip.top - 1.6 * rem}>
        <SvgRich>{`${scalar} in base $${baseText(comb)}$. ${teethText}`}</SvgRich>
      </text>
      {current && !byEntry && <path className="teeth stroked" d={teethPath(layout, current.index)} />}
      <path className="shade-current" d={boxes(marked)} />
      <path className="shade-hovered" d={hoveredLines.join("")} />
      <MatrixParts {...layout} />
      <path className="shade-ahead" d={boxes(ahead)} />
      <path className="highlight stroked" data-columns={marked.map(({ index }) => index).join()} d={boxes(marked)} />
      {entry !== undefined && (
        <g className="highlight stroked">
          <path d={marked.map(layout.wireOf).join("")} />
          <path d={rectangle(slots.xOf(entry) - haloWidth / 2, table.top - 3, haloWidth, table.height + 6)} />
        </g>
      )}
      <text className="entry-sum" {...(narrow ? { x: frame.right, textAnchor: "end" } : centred)} y={bands.formula}>
        {entry !== undefined ? (
          <EntrySum {...{ comb, entry }} room={(frame.right - frame.left) / rem - (narrow ? 4 : 16)} />
        ) : shifting ? (
          `One ${step.kind === "double" ? "doubling" : "Frobenius map"} ${narrow ? "for all rows" : "moves every row on by a column"}`
        ) : (
          "All zeros: nothing to add"
        )}
      </text>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: pointing is a shortcut for what the stepper does */}
      <rect
        className="pointer-target"
        width={view.width}
        height={view.height}
        onPointerMove={(event) => setHovered(subjectAt(event))}
        onPointerLeave={() => setHovered(undefined)}
        onClick={(event) => {
          const column = subjectAt(event)?.column;
          if (column !== undefined) onPick(column);
        }}
      />
    </>
  );
}

/** A link to a smaller comb, and why a short scalar leaves the matrix empty: its size depends on the curve alone. */
function SizeNote({ state: { curve, k }, run: { comb, method } }: { state: State; run: CombRun }) {
  if (comb.d * comb.w < 24) return null;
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
export function matrixScene(state: State, run: CombRun, stepper: StepperState): FigureParts {
  const { comb, steps } = run;
  const { w, d, size, tables } = comb;
  const step = steps[stepper.step - 1];
  const parts = runParts(state, run, stepper);

  function seekColumn(column: number) {
    const own = steps.findLastIndex((other) => columnOfStep(comb, other) === column);
    stepper.seek(1 + (own < 0 ? steps.findLastIndex((other) => other.column === column % comb.span) : own));
  }
  function pointOf({ entry }: CombColumn) {
    const found = run.table[entry ?? -1];
    return found && <PointValue coordinates={found.point} field={state.curve.field} />;
  }
  return {
    ...parts,
    caption: `${methodLabel(run.method)}, ${w} × ${d}: ${countsText(run).join(" and ")}`,
    figure: (
      <ColumnZoom
        key="matrix"
        label={`The scalar as a matrix of ${w} rows and ${d} columns, each of which picks one of ${tables * size} points`}
        columns={d}
        className="comb-figure comb-drawing centred-text tabular"
        focus={step && d - 0.5 - columnOfStep(comb, step)}
        named
      >
        {(view) => <Matrix {...{ run, step, view }} onPick={seekColumn} />}
      </ColumnZoom>
    ),
    digits: false,
    notes: <SizeNote {...{ state, run }} />,
    table: (
      <>
        <p>
          The table was built beforehand, for {costText(run.counts.precompute)}. It serves every later scalar, so the
          costs here leave it out.
        </p>
        <DataTable
          caption="The columns of the matrix, and the entry that each picks"
          rows={comb.columns.toReversed()}
          columns={[
            { head: "Column", cell: ({ index }) => index },
            { head: "Bits, from the top", cell: ({ bits }) => bits.toReversed().map(Number).join("") },
            { head: "Entry", cell: ({ entry }) => (entry === undefined ? "none" : entryName(comb, entry)) },
            { head: "Point", cell: pointOf },
          ]}
        />
        {parts.table}
      </>
    ),
  };
}

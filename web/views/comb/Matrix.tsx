import { type MouseEvent, useMemo } from "react";
import type { Step } from "scalarscope";
import type { Viewport } from "../../ui/drawing/viewport.ts";
import { useHovered, useSetHovered } from "../../ui/run/hover.tsx";
import "./comb.css";
import { baseText, type Comb, columnOfStep, isShift } from "../../figures/comb/layout.ts";
import { ColumnZoom, isNarrow } from "../../ui/drawing/ColumnZoom.tsx";
import { SvgRich } from "../../ui/text/SvgRich.tsx";
import { bottomOf, box, matrixBands, type Placed, place, tableSlots, wire } from "./geometry.ts";

import type { CombRun } from "./runs.ts";
import { Sheet } from "./Sheet.tsx";
import { EntrySum, patternWidth, Shelf } from "./Shelf.tsx";
import { Strip, Teeth } from "./Strip.tsx";

interface Props {
  readonly run: CombRun;

  /** The step just taken; with none, the whole figure is shown, and one column as an example. */
  readonly step: Step | undefined;
  readonly onPick?: (column: number) => void;
}

/** A column near the middle with both ones and zeros, so that its entry shows which rows count. */
function exampleColumn({ columns, d, w }: Comb): number {
  const merit = ({ bits, index }: Comb["columns"][number]) =>
    -Math.abs(bits.filter(Boolean).length - Math.min(4, Math.max(2, w - 1))) * d - Math.abs(index - 0.7 * d);
  return columns.reduce((best, column) => (merit(column) > merit(best) ? column : best)).index;
}

function Drawing({ run, step, onPick, view }: Props & { view: Viewport }) {
  const { comb, steps, scalar } = run;
  const { rem, frame, scaleX: pitch } = view;
  const parts = useMemo(
    () => ({ bands: matrixBands(comb, view), slots: tableSlots(comb, view), columns: place(comb.columns, view) }),
    [comb, view],
  );
  const example = useMemo(() => exampleColumn(comb), [comb]);
  const { bands, slots, columns } = parts;
  const hovered = useHovered();
  const setHovered = useSetHovered();

  const lit = comb.columns[hovered?.column ?? (step ? columnOfStep(comb, step) : example)];
  const byEntry = hovered?.column === undefined && hovered?.entry !== undefined;
  const shifting = step && isShift(step) && hovered?.column === undefined && !byEntry;
  const entry = byEntry ? hovered.entry : shifting ? undefined : lit?.entry;
  const marked = columns.filter((column) =>
    byEntry ? column.entry === entry : shifting ? column.index % comb.span === lit?.index : column.index === lit?.index,
  );
  const toCome = step ? columns.filter(({ index }) => index % comb.span < (step.column ?? 0)) : [];
  const outline = ({ x }: Placed) =>
    box(x - pitch / 2, bands.operations.top, pitch, bottomOf(bands.values) - bands.operations.top);

  function subjectAt({ currentTarget, clientX, clientY }: MouseEvent<SVGRectElement>) {
    const { left, top } = currentTarget.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top];
    if (y > bands.table.top) return { entry: slots.entryAtX(x) };
    const column = columns.find((candidate) => Math.abs(candidate.x - x) <= pitch / 2);
    if (!column || y < bands.operations.top || y > bottomOf(bands.values)) return undefined;
    const operations = steps.filter((other) => columnOfStep(comb, other) === column.index).map(({ kind }) => kind);
    return { column: column.index, entry: column.entry, operations };
  }

  const narrow = isNarrow(view);
  const halo = patternWidth(slots, rem) + 0.3 * rem;
  return (
    <>
      <text
        className="heading"
        x={narrow ? rem : (frame.left + frame.right) / 2}
        textAnchor={narrow ? "start" : "middle"}
        y={bands.strip.top - 1.6 * rem}
      >
        <SvgRich>{`${scalar} in base $${baseText(comb)}$. ${narrow ? "The teeth pick a column." : `The comb’s ${comb.w} teeth, ${comb.d} apart, pick out one column.`}`}</SvgRich>
      </text>
      <Strip {...{ comb, view }} band={bands.strip} />
      {lit && !byEntry && <Teeth {...{ comb, view }} band={bands.strip} column={lit.index} />}
      <path className="glow" d={marked.map(outline).join("")} />
      {hovered?.column === undefined &&
        hovered?.operations?.map((operation) => {
          const line = bands.operations.height / 2;
          const top = bands.operations.top + (operation === "double" || operation === "frobenius" ? 0 : line);
          return (
            <path
              key={operation}
              className="marked"
              d={columns.map(({ x }) => box(x - pitch / 2, top, pitch, line)).join("")}
            />
          );
        })}
      <Sheet {...{ run, view }} {...parts} />
      <Shelf {...{ comb, view, bands, slots }} />
      <path className="veil" d={toCome.map(outline).join("")} />
      <path className="lit" data-columns={marked.map(({ index }) => index).join()} d={marked.map(outline).join("")} />
      {entry !== undefined && (
        <g className="lit-entry" data-entry={entry}>
          <path className="lit" d={marked.map(({ x }) => wire(x, slots.xOf(entry), bands)).join("")} />
          <path
            className="lit"
            d={box(slots.xOf(entry) - halo / 2, bands.table.top - 3, halo, bands.table.height + 6)}
          />
        </g>
      )}
      <text
        className="entry-sum"
        x={narrow ? frame.right : (frame.left + frame.right) / 2}
        y={bands.formula}
        textAnchor={narrow ? "end" : "middle"}
      >
        {entry !== undefined ? (
          <EntrySum {...{ comb, entry, rem }} room={frame.right - frame.left - (narrow ? 4 : 16) * rem} />
        ) : shifting ? (
          `One ${step.kind === "double" ? "doubling" : "Frobenius map"} ${narrow ? "for all rows" : "moves every row on by a column"}`
        ) : (
          "All zeros: nothing to add"
        )}
      </text>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: pointing is a shortcut for what the stepper does */}
      <rect
        width={view.width}
        height={view.height}
        fill="none"
        pointerEvents="all"
        onPointerMove={(event) => setHovered(subjectAt(event))}
        onPointerLeave={() => setHovered(undefined)}
        onClick={(event) => {
          const column = subjectAt(event)?.column;
          if (column !== undefined) onPick?.(column);
        }}
      />
    </>
  );
}

/** The scalar, its matrix and the table, with a wire from each column to its entry. It fills its parent. */
export function Matrix(props: Props) {
  const { run, step } = props;
  const { w, d, size, tables } = run.comb;
  return (
    <ColumnZoom
      label={`The scalar as a matrix of ${w} rows and ${d} columns, each of which picks one of ${tables * size} points`}
      columns={d}
      className="comb-figure centred-text"
      focus={step && d - 0.5 - columnOfStep(run.comb, step)}
      named
    >
      {(view) => <Drawing {...props} view={view} />}
    </ColumnZoom>
  );
}

import { memo } from "react";
import { columnOfStep, isShift, powerText } from "../../figures/comb/layout.ts";
import { decimal } from "../../model/format.ts";
import { isNarrow } from "../../ui/drawing/ColumnZoom.tsx";
import { OperationMarks } from "../../ui/drawing/OperationMark.tsx";
import type { Viewport } from "../../ui/drawing/viewport.ts";
import { SvgRich } from "../../ui/text/SvgRich.tsx";
import { Cells } from "./Cells.tsx";
import { type Bands, bottomOf, type Placed, rowColour, type Slots, wire } from "./geometry.ts";
import type { CombRun } from "./runs.ts";
import { stripPitch, stripX } from "./Strip.tsx";

interface Props {
  readonly run: CombRun;
  readonly view: Viewport;
  readonly bands: Bands;
  readonly slots: Slots;
  readonly columns: readonly Placed[];
}

/** All of the matrix that stepping leaves alone: its bits, its columns' operations and values, and their wires. */
export const Sheet = memo(function Sheet({ run: { comb, steps }, view, bands, slots, columns }: Props) {
  const { w, d, base, size, tables, span } = comb;
  const { rem, scaleX: pitch, originX, frame } = view;
  const { strip, operations, matrix, values, table } = bands;
  const margin = Math.max(frame.left, originX) - 0.5 * rem;
  const rowHeight = matrix.height / w;
  const xs = new Map(columns.map(({ index, x }) => [index, x]));

  const radius = Math.min(0.32 * rem, Math.max(0.4 * pitch, 1));
  const lineOf = (shift: boolean) => operations.top + (shift ? 0.25 : 0.7) * operations.height;
  const spots = steps.flatMap((step) => {
    const x = xs.get(columnOfStep(comb, step));
    return x === undefined ? [] : [{ kind: step.kind, x, y: lineOf(isShift(step)) }];
  });
  const unfolded = (row: number, top: number, height: number) => {
    const scaleX = stripPitch(comb, view) / pitch;
    const scaleY = strip.height / height;
    const left = stripX(comb, view, row, d - 0.5);
    return `matrix(${scaleX}, 0, 0, ${scaleY}, ${left - originX * scaleX}, ${strip.top - top * scaleY})`;
  };
  const named = Array.from({ length: w }, (_, row) => row).filter(
    (row) => rowHeight > 0.9 * rem || row === 0 || row === w - 1,
  );
  const caption = (text: string, y: number, x = margin) => (
    <text className="side-name" x={x} y={y}>
      {text}
    </text>
  );
  const wide = !isNarrow(view);
  const valuesFit = pitch > (0.2 + 0.42 * String(size).length) * rem;
  const shelfLeft = slots.xOf((tables - 1) * size) - slots.pitch / 2 - 0.5 * rem;

  return (
    <>
      <path
        className="wires"
        strokeOpacity={Math.min(0.7, 25 / columns.length)}
        d={columns.map(({ x, entry }) => (entry === undefined ? "" : wire(x, slots.xOf(entry), bands))).join("")}
      />
      <OperationMarks {...{ spots, radius }} />
      <g className="matrix">
        <Cells band={matrix} foldsFrom={unfolded} {...{ columns, w, pitch, rem }} />
      </g>
      {tables === 2 && xs.has(span) && (
        <path className="cut" d={`M${originX + span * pitch},${operations.top}V${bottomOf(values)}`} />
      )}
      {named.map((row) => (
        <text
          key={row}
          className="row-weight"
          x={margin}
          y={Math.max(matrix.top + 0.7 * rem, bottomOf(matrix) - (row + 0.5) * rowHeight)}
          style={{ color: rowColour(row) }}
        >
          <SvgRich>{powerText(comb, row * d)}</SvgRich>
        </text>
      ))}
      {valuesFit &&
        columns.map(({ index, x, value }) => (
          <text key={index} className="value column-value" x={x} y={values.top + values.height / 2}>
            {value}
          </text>
        ))}
      {caption(base === 2 ? "double" : wide ? "Frobenius" : "τ", lineOf(true))}
      {caption(comb.negative ? (wide ? "subtract" : "less") : "add", lineOf(false))}
      {valuesFit && caption("reads", values.top + values.height / 2)}
      {caption(tables === 2 && wide ? "tables U, T" : "table", table.top + table.height / 2 - 0.5 * rem, shelfLeft)}
      {caption(
        `${decimal(tables * size)}${wide ? " points" : ""}`,
        table.top + table.height / 2 + 0.5 * rem,
        shelfLeft,
      )}
    </>
  );
});

// The parts of the matrix scene that stepping leaves alone. Each is drawn once for a run and a zoom.

import { range } from "d3-array";
import { memo } from "react";
import { decimal } from "../../model/format.ts";
import { isNarrow } from "../../ui/drawing/ColumnZoom.tsx";
import { rectangle } from "../../ui/drawing/geometry.ts";
import { OperationMarks } from "../../ui/drawing/OperationMark.tsx";
import { SvgRich } from "../../ui/text/SvgRich.tsx";
import { BitCells } from "./BitCells.tsx";
import { bitsOf, columnOfStep, entryAt, entryName, isShift, powerText } from "./comb.ts";
import { bottomOf, type MatrixLayout, middleOf, rowColour } from "./layout.ts";

/** The scalar's digits in one line: the rows of the matrix, end to end. */
function ScalarStrip({ run: { comb }, view: { rem }, bands: { strip }, stripPitch, stripX }: MatrixLayout) {
  return range(comb.w).map((row) => {
    const digits = comb.columns.map(({ index, bits }) => ({ x: stripX(row, index), bits: [bits[row] === true] }));
    const [left, right] = [stripX(row, comb.d - 0.5) + 1.5, stripX(row, -0.5) - 1.5];
    return (
      <g key={row} color={rowColour(row)}>
        <BitCells columns={digits} w={1} band={strip} pitch={stripPitch} rem={rem} plain />
        <path className="stroked" d={`M${left},${bottomOf(strip) + 0.12 * rem}v${0.2 * rem}H${right}v${-0.2 * rem}`} />
        <text className="value" x={(left + right) / 2} y={bottomOf(strip) + 0.9 * rem}>
          {right - left > 3 * rem ? `row ${row}` : row}
        </text>
      </g>
    );
  });
}

/** The matrix: its bits, each column's operations, value and wire to the table, and the names in the margin. */
function BitMatrix({ run: { comb, steps }, view, bands, slots, columns, stripPitch, stripX, wireOf }: MatrixLayout) {
  const { w, d, base, size, tables, span } = comb;
  const { rem, scaleX: pitch, originX, frame } = view;
  const { strip, operations, matrix, values, table } = bands;
  const margin = Math.max(frame.left, originX) - 0.5 * rem;
  const rowHeight = matrix.height / w;
  const xs = new Map(columns.map(({ index, x }) => [index, x]));

  const lineOf = (shift: boolean) => operations.top + (shift ? 0.25 : 0.7) * operations.height;
  const spots = steps.flatMap((step) => {
    const x = xs.get(columnOfStep(comb, step));
    return x === undefined ? [] : [{ kind: step.kind, x, y: lineOf(isShift(step)) }];
  });
  function ontoStrip(row: number, top: number, height: number) {
    const [scaleX, scaleY] = [stripPitch / pitch, strip.height / height];
    const left = stripX(row, d - 0.5);
    return `matrix(${scaleX}, 0, 0, ${scaleY}, ${left - originX * scaleX}, ${strip.top - top * scaleY})`;
  }
  const weightedRows = range(w).filter((row) => rowHeight > 0.9 * rem || row === 0 || row === w - 1);
  const weightY = (row: number) => Math.max(matrix.top + 0.7 * rem, bottomOf(matrix) - (row + 0.5) * rowHeight);
  const sideName = (text: string, y: number, x = margin) => (
    <text className="side-name muted" x={x} y={y}>
      {text}
    </text>
  );
  const wires = columns.map(wireOf).join("");
  const wide = !isNarrow(view);
  const valuesFit = pitch > (0.2 + 0.42 * String(size).length) * rem;
  const tableLeft = slots.xOf((tables - 1) * size) - slots.pitch / 2 - 0.5 * rem;

  return (
    <>
      <path className="wires" strokeOpacity={Math.min(0.7, 25 / columns.length)} d={wires} />
      <OperationMarks spots={spots} radius={Math.min(0.32 * rem, Math.max(0.4 * pitch, 1))} />
      <g className="matrix">
        <BitCells band={matrix} foldsFrom={ontoStrip} {...{ columns, w, pitch, rem }} />
      </g>
      {xs.has(span) && (
        <path className="divider" d={`M${originX + span * pitch},${operations.top}V${bottomOf(values)}`} />
      )}
      {weightedRows.map((row) => (
        <text key={row} className="row-weight" x={margin} y={weightY(row)} fill={rowColour(row)}>
          <SvgRich>{powerText(comb, row * d)}</SvgRich>
        </text>
      ))}
      {valuesFit &&
        columns.map(({ index, x, value }) => (
          <text key={index} className="value column-value" x={x} y={middleOf(values)}>
            {value}
          </text>
        ))}
      {sideName(base === 2 ? "double" : wide ? "Frobenius" : "τ", lineOf(true))}
      {sideName(comb.negative ? (wide ? "subtract" : "less") : "add", lineOf(false))}
      {valuesFit && sideName("reads", middleOf(values))}
      {sideName(tables === 2 && wide ? "tables U, T" : "table", middleOf(table) - 0.5 * rem, tableLeft)}
      {sideName(`${decimal(tables * size)}${wide ? " points" : ""}`, middleOf(table) + 0.5 * rem, tableLeft)}
    </>
  );
}

/** The table. Every entry is drawn as the column of bits that picks it. */
function LookupTable({ run: { comb }, view: { rem }, bands: { table: band }, slots }: MatrixLayout) {
  const { w, size, tables } = comb;
  const { pitch, xOf } = slots;
  const entries = range(tables * size).map((entry) => ({ entry, x: xOf(entry), ...entryAt(comb, entry) }));
  const labelEvery = 2 ** Math.max(0, Math.ceil(Math.log2(((0.5 + 0.45 * String(size).length) * rem) / pitch)));
  // Entries narrower than a pixel cannot be told apart, so such a table is drawn blank but for the entries in use.
  const blank = pitch < 1;
  const used = new Set(comb.columns.map(({ entry }) => entry));
  const drawn = entries.filter(({ entry }) => !blank || used.has(entry));
  const columns = drawn.map(({ x, value }) => ({ x, bits: bitsOf(value, w) }));
  const outlines = range(tables).map((table) => rectangle(xOf(table * size), band.top, size * pitch, band.height));
  return (
    <g className="lookup-table">
      {blank && <path className="blank" d={outlines.join("")} />}
      <BitCells {...{ columns, w, band, rem }} pitch={blank ? 1.5 : slots.width} />
      {entries
        .filter(({ value }) => value % labelEvery === 0)
        .map(({ entry, x, value }) => (
          <text key={entry} className="value" x={x} y={bottomOf(band) + 0.75 * rem}>
            {pitch > 2.6 * rem ? entryName(comb, entry) : value}
          </text>
        ))}
    </g>
  );
}

export const MatrixParts = memo(function MatrixParts(layout: MatrixLayout) {
  return (
    <>
      <ScalarStrip {...layout} />
      <BitMatrix {...layout} />
      <LookupTable {...layout} />
    </>
  );
});

// Where the parts of a comb go, in pixels.

import type { Comb, CombColumn } from "../../figures/comb/layout.ts";
import type { Viewport } from "../../ui/drawing/viewport.ts";

/** A band of the figure, from `top` down. */
export interface Band {
  readonly top: number;
  readonly height: number;
}

export const bottomOf = ({ top, height }: Band): number => top + height;

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x.toFixed(1)},${y.toFixed(1)}h${width.toFixed(2)}v${height.toFixed(2)}h${(-width).toFixed(2)}Z`;

/** The hues furthest from those of the operations come first. */
const ROW_SERIES = [1, 2, 4, 5, 6, 3];
export const rowColour = (row: number): string => `var(--series-${ROW_SERIES[row % ROW_SERIES.length]})`;

/** A column, and the x of its middle. */
export interface Placed extends CombColumn {
  readonly x: number;
}

/** Those in sight of some columns that fill the world from its left edge, the most significant first. */
export function place(columns: readonly CombColumn[], { originX, scaleX, frame }: Viewport): Placed[] {
  return columns
    .map((column, index) => ({ ...column, x: originX + (columns.length - index - 0.5) * scaleX }))
    .filter(({ x }) => x >= frame.left && x <= frame.right);
}

/** From the top: the scalar in one line, the loop's operations, the matrix, its columns' values, and the table. */
export function matrixBands({ w }: Comb, { height, rem, scaleX }: Viewport) {
  const stripHeight = (scaleX > 3 * rem ? 1.5 : 1.1) * rem;
  const spare = Math.max(4 * rem, height - stripHeight - 12.3 * rem);
  const rows = Math.min(spare * (w > 6 ? 0.66 : 0.52), w * Math.max(scaleX, 1.4 * rem));
  const patterns = Math.min((spare - rows) * 0.48, w * 1.5 * rem);
  const wires = Math.min(spare - rows - patterns, 6 * rem);
  const slack = (spare - rows - patterns - wires) / 2;
  const strip = { top: 2.5 * rem + slack / 2, height: stripHeight };
  const operations = { top: bottomOf(strip) + 1.6 * rem + slack / 2, height: 1.85 * rem };
  const matrix = { top: bottomOf(operations), height: rows };
  const values = { top: bottomOf(matrix), height: 1.4 * rem };
  const table = { top: bottomOf(values) + wires, height: patterns };
  return { strip, operations, matrix, values, table, formula: bottomOf(table) + 3 * rem };
}

export type Bands = ReturnType<typeof matrixBands>;

/** The tables share the frame's width, each under the half that it serves. */
export function tableSlots({ tables, size }: Comb, { frame, rem }: Viewport) {
  const share = (frame.right - frame.left) / tables;
  const pitch = Math.min((share - (tables - 1) * 1.2 * rem) / size, 5 * rem);
  const middle = (table: number) => frame.left + (tables - table - 0.5) * share;
  const xOf = (entry: number) => middle(Math.floor(entry / size)) + ((entry % size) - (size - 1) / 2) * pitch;
  function entryAtX(x: number): number | undefined {
    const table = tables - 1 - Math.floor((x - frame.left) / share);
    const slot = Math.round((x - middle(table)) / pitch + (size - 1) / 2);
    return table >= 0 && table < tables && slot >= 0 && slot < size ? table * size + slot : undefined;
  }
  return { pitch, xOf, entryAtX };
}

export type Slots = ReturnType<typeof tableSlots>;

/** From the foot of a column to the head of its entry. */
export function wire(from: number, to: number, { values, table }: Bands): string {
  const [top, bottom] = [bottomOf(values), table.top - 3];
  const middle = (top + bottom) / 2;
  return `M${from},${top}C${from},${middle} ${to},${middle} ${to},${bottom}`;
}

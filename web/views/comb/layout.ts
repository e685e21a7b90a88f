// Where the parts of the matrix and of the comparison go, in pixels.
import { range, sum } from "d3-array";
import { linkPath } from "../../ui/drawing/geometry.ts";
import type { Viewport } from "../../ui/drawing/viewport.ts";
import type { Comb, CombColumn, CombRun } from "./comb.ts";

/** A horizontal band of the figure, from `top` down. */
export interface Band {
  readonly top: number;
  readonly height: number;
}

export const bottomOf = ({ top, height }: Band): number => top + height;
export const middleOf = ({ top, height }: Band): number => top + height / 2;

/** The rows' colours. The hues furthest from those of the operations come first. */
const ROW_SERIES = [1, 2, 4, 5, 6, 3];
export const rowColour = (row: number): string => `var(--series-${ROW_SERIES[row % ROW_SERIES.length]})`;

/** A column, and the x of its middle. */
export interface PlacedColumn extends CombColumn {
  readonly x: number;
}

/** Sets columns side by side from the world's left edge, the most significant first, and keeps those in sight. */
export function placeColumns(columns: readonly CombColumn[], { originX, scaleX, frame }: Viewport): PlacedColumn[] {
  return columns
    .map((column, index) => ({ ...column, x: originX + (columns.length - index - 0.5) * scaleX }))
    .filter(({ x }) => x >= frame.left && x <= frame.right);
}

/** From the top: the scalar in one line, the loop's operations, the matrix, its columns' values, and the table. */
function matrixBands({ w }: Comb, { height, rem, scaleX }: Viewport) {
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

/** The places of the entries. The tables share the frame's width, each under the half of the matrix that it serves. */
function entrySlots({ tables, size }: Comb, { frame, rem }: Viewport) {
  const share = (frame.right - frame.left) / tables;
  const pitch = Math.min((share - (tables - 1) * 1.2 * rem) / size, 5 * rem);
  const width = pitch < 0.4 * rem ? pitch : Math.min(0.72 * pitch, 1.6 * rem);
  const middle = (table: number) => frame.left + (tables - table - 0.5) * share;
  const xOf = (entry: number) => middle(Math.floor(entry / size)) + ((entry % size) - (size - 1) / 2) * pitch;
  function entryAtX(x: number): number | undefined {
    const table = tables - 1 - Math.floor((x - frame.left) / share);
    const slot = Math.round((x - middle(table)) / pitch + (size - 1) / 2);
    return table >= 0 && table < tables && slot >= 0 && slot < size ? table * size + slot : undefined;
  }
  return { pitch, width, xOf, entryAtX };
}

export function layoutMatrix(run: CombRun, view: Viewport) {
  const { comb } = run;
  const { left, right } = view.frame;
  const bands = matrixBands(comb, view);
  const slots = entrySlots(comb, view);
  // A digit of the strip is as wide as the frame allows, but no wider than the cell that it folds into.
  const stripPitch = Math.min((right - left) / (comb.w * comb.d), view.scaleX);
  return {
    ...{ run, view, bands, slots, stripPitch },
    columns: placeColumns(comb.columns, view),
    /** The middle of a digit in the strip. */
    stripX: (row: number, column: number) =>
      (left + right) / 2 + ((comb.w / 2 - row) * comb.d - column - 0.5) * stripPitch,
    /** The path from the foot of a column to the head of its entry. */
    wireOf({ x, entry }: PlacedColumn) {
      if (entry === undefined) return "";
      return linkPath({ x, y: bottomOf(bands.values) }, { x: slots.xOf(entry), y: bands.table.top - 3 }, true);
    },
  };
}

export type MatrixLayout = ReturnType<typeof layoutMatrix>;

/** Combs one under another, with rows of bits of one height throughout. The lowest `foot` pixels stay free. */
export function layoutComparison(runs: readonly CombRun[], { height, rem }: Viewport, foot: number) {
  const [heading, line, gap] = [1.9 * rem, Math.min(0.9 * rem, height / 28), 0.2 * rem];
  const tables = sum(runs, ({ comb }) => comb.tables);
  const spare = height - foot - runs.length * (heading + line + gap) - tables * (line + gap);
  const matrix = Math.max(rem, Math.min(spare / tables, (runs[0]?.comb.w ?? 0) * 1.6 * rem));
  const slack = Math.max(0, spare - tables * matrix) / (runs.length + 1);
  let y = 0;
  return runs.map((run) => {
    const count = run.comb.tables;
    const top = y + slack + heading + gap;
    // One for each table, the lower half first.
    const matrices = range(count).map((table) => ({ top: top + (count - 1 - table) * (matrix + gap), height: matrix }));
    const operations = { top: top + count * (matrix + gap), height: (count + 1) * line };
    y = bottomOf(operations);
    return { run, titleY: top - 0.8 * rem, matrices, operations, lineHeight: line };
  });
}

/** One comb's part of the comparison. */
export type ComparisonRow = ReturnType<typeof layoutComparison>[number];

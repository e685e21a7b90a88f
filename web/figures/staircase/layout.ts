import type { Chain, PairChain } from "scalarscope";
import { digitRows } from "../../model/operations.ts";
import type { Position, World } from "../../ui/drawing/viewport.ts";

/** Column `column` of a chain, in the cell that is worth 2^x·3^y. */
export interface Cell extends Position {
  readonly column: number;
  /** One for each scalar. */
  readonly digits: readonly number[];
}

/** The cells of a chain, from 2^0·3^0 on. Each move adds one to x or y, so a cell's column is x + y. */
export type Walk = readonly Cell[];

export function layoutWalk(chain: Chain | PairChain): Walk {
  const rows = digitRows(chain);
  const next = { x: 0, y: 0 };
  return chain.bases.map((base, column) => {
    const cell = { ...next, column, digits: rows.map((row) => row[column] ?? 0) };
    next[base === 3 ? "y" : "x"] += 1;
    return cell;
  });
}

export const hasDigit = ({ digits }: Pick<Cell, "digits">): boolean => digits.some((digit) => digit !== 0);

export const centre = ({ x, y }: Position): Position => ({ x: x + 0.5, y: y + 0.5 });

export function cellAt(walk: Walk, position: Position): Cell | undefined {
  const [x, y] = [Math.floor(position.x), Math.floor(position.y)];
  const cell = walk[x + y];
  return cell?.x === x ? cell : undefined;
}

/** The grid that holds every one of `corners`. It is never so small that it stops looking like a grid. */
export const gridFor = (corners: readonly (Position | undefined)[], leastWidth = 8): World => ({
  width: Math.max(leastWidth, ...corners.map((corner) => (corner?.x ?? 0) + 1)),
  height: Math.max(4, ...corners.map((corner) => (corner?.y ?? 0) + 1)),
});

/**
 * Where the walk departs from the convention of Adikari, Dimitrov and Imbert, which goes from each nonzero digit to
 * the next up before left. Each detour is that route as three corners. Doubling and tripling commute, so both routes
 * give the same point at the same cost.
 */
export function detours(walk: Walk): Position[][] {
  const stops = walk.filter((cell) => cell.column === 0 || hasDigit(cell));
  return stops.flatMap((to, index) => {
    const from = stops[index + 1];
    if (!from) return [];
    const corner = { x: from.x, y: to.y };
    return cellAt(walk, corner) ? [] : [[from, corner, to].map(({ x, y }) => ({ x, y }))];
  });
}

/** A window in cells: after a nonzero digit, the next is at least this far across and this far down. */
export function windowOf(method: string, w: number | undefined): World | undefined {
  if (w === undefined) return undefined;
  if (method === "wnaf") return { width: w, height: 0 };
  if (method !== "hbtf") return undefined;
  const exponent = (prime: number, rest: number): number =>
    rest % prime === 0 ? 1 + exponent(prime, rest / prime) : 0;
  return { width: exponent(2, w), height: exponent(3, w) };
}

/** One scalar's row of a walk as a sum in TeX, largest term first. */
export function sumTex(walk: Walk, row = 0): string {
  const terms = walk.flatMap(({ x, y, digits }) => {
    const digit = digits[row] ?? 0;
    if (digit === 0) return [];
    const powers = `${x > 0 ? `2^{${x}}` : ""}${y > 0 ? `3^{${y}}` : ""}`;
    const factors = [(Math.abs(digit) !== 1 || !powers) && Math.abs(digit), powers].filter(Boolean);
    return [`${digit < 0 ? "-" : "+"} ${factors.join(" \\cdot ")}`];
  });
  return terms.reverse().join(" ").replace(/^\+ /, "") || "0";
}

/** Exponents to label between `from` and `to`, in steps of 1, 2 or 5 times a power of ten, at least `gap` apart. */
export function ticks(from: number, to: number, gap: number): number[] {
  const stride = [1, 2, 5, 10, 20, 50, 100, 200].find((candidate) => candidate >= gap) ?? 500;
  const first = Math.max(0, Math.ceil(from / stride));
  return Array.from(
    { length: Math.max(0, Math.floor(to / stride) - first + 1) },
    (_, index) => (first + index) * stride,
  );
}

/** Moves labels down until none overlaps an earlier one, and then up as far as `floor` demands. */
export function dodge<Label extends Position>(
  labels: readonly Label[],
  width: number,
  height: number,
  floor = Number.POSITIVE_INFINITY,
): Label[] {
  const stack = (order: readonly Label[], sign: 1 | -1) => {
    const placed: Label[] = [];
    for (const label of order) {
      const taken = placed.filter(({ x }) => Math.abs(x - label.x) < width).map(({ y }) => y + sign * height);
      placed.push({ ...label, y: sign > 0 ? Math.max(label.y, ...taken) : Math.min(label.y, floor, ...taken) });
    }
    return placed;
  };
  const topFirst = labels.toSorted((a, b) => a.y - b.y);
  const lowered = stack(topFirst, 1);
  return stack(lowered.reverse(), -1).reverse();
}

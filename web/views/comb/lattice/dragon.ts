// The fractal that the digits fill. The sums of distinct powers of τ below τ^j are a patch of the lattice, and those
// of exactly j + 1 digits are the same patch, moved by τ^j.
import type { Position } from "../../../ui/drawing/viewport.ts";
import { angleOf, CORNERS, type Mu, planePoint, ROW, turn } from "./plane.ts";

export const LONGEST_SHELL = 18;

/** The points of one length. */
export interface Shell {
  readonly length: number;
  /** An SVG path in the plane's units, around the hexagons of its points. */
  readonly outline: string;
  /** Places for its name: its centre, then those of its halves, its quarters and so on. */
  readonly centres: readonly Position[];
}

// A point of the lattice is one integer: twice its x, and its row, side by side.
const STRIDE = 8192;
const NEIGHBOURS = [2, 1 + STRIDE, -1 + STRIDE, -2, -1 - STRIDE, 1 - STRIDE];
const pack = ({ x, y }: Position): number => Math.round(2 * x) + STRIDE * Math.round(y / ROW);
function unpack(cell: number): Position {
  const row = Math.round(cell / STRIDE);
  return { x: (cell - row * STRIDE) / 2, y: row * ROW };
}

const powerOfTau = (mu: Mu, power: number): Position => turn(planePoint(1, 0, mu), mu, power);

function cellsByLength(mu: Mu, longest: number): number[][] {
  const shells = [[0]];
  for (let power = 0; power < longest; power++) {
    const shift = pack(powerOfTau(mu, power));
    const moved: number[] = [];
    for (const shell of shells) for (const cell of shell) moved.push(cell + shift);
    shells.push(moved);
  }
  return shells;
}

/** Follows each border of a set of hexagons, keeping the set on the left. */
function outlineOf(cells: readonly number[], isInside: (cell: number) => boolean): string {
  const isBorder = (cell: number, side: number) => !isInside(cell + (NEIGHBOURS[side] ?? 0));
  const seen = new Set<number>();
  let path = "";
  for (const start of cells) {
    // Every border has a side that faces right.
    if (!isBorder(start, 0) || seen.has(6 * start)) continue;
    const corners: string[] = [];
    for (let cell = start, side = 0; !seen.has(6 * cell + side); ) {
      seen.add(6 * cell + side);
      const [centre, corner = { x: 0, y: 0 }] = [unpack(cell), CORNERS[side]];
      corners.push(`${centre.x + corner.x},${(centre.y + corner.y).toFixed(2)}`);
      const next = (side + 1) % 6;
      if (isBorder(cell, next)) side = next;
      else [cell, side] = [cell + (NEIGHBOURS[next] ?? 0), (side + 5) % 6];
    }
    path += `M${corners.join(" ")}Z`;
  }
  return path;
}

/** Each aligned run of 2^j cells is a smaller patch, symmetric about its centre, with its first and last opposite. */
function centresOf(cells: readonly number[]): Position[] {
  return [1, 2, 4, 8, 16, 32]
    .filter((parts) => parts <= cells.length)
    .flatMap((parts) =>
      Array.from({ length: parts }, (_, part) => {
        const run = cells.length / parts;
        const [first, last] = [unpack(cells[part * run] ?? 0), unpack(cells[(part + 1) * run - 1] ?? 0)];
        return { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 };
      }),
    );
}

function makeShells(mu: Mu): Shell[] {
  // No sum reaches further from 0 than |τ|^j / (|τ| − 1), nor any neighbour more than a row beyond that.
  const middle = STRIDE * Math.ceil(Math.SQRT2 ** LONGEST_SHELL / (Math.SQRT2 - 1) / ROW + 2);
  const owner = new Uint8Array(2 * middle);
  return cellsByLength(mu, LONGEST_SHELL).map((cells, length) => {
    for (const cell of cells) owner[middle + cell] = length + 1;
    const outline = outlineOf(cells, (cell) => owner[middle + cell] === length + 1);
    return { length, outline, centres: centresOf(cells) };
  });
}

const known = new Map<Mu, Shell[]>();

export function shellsOf(mu: Mu): Shell[] {
  const shells = known.get(mu) ?? makeShells(mu);
  known.set(mu, shells);
  return shells;
}

/**
 * From afar, the shell of length j + level is that of length j times τ^level, moved by the mean of the `level` digits
 * too small to see. This is that move, in units of |τ|^level.
 */
export function driftAt(mu: Mu, level: number): Position {
  const drift = { x: 0, y: 0 };
  for (let power = Math.max(0, level - 40); power < level; power++) {
    const { x, y } = turn(headingAt(mu, level), mu, power - level);
    drift.x += x / 2;
    drift.y += y / 2;
  }
  return drift;
}

/** τ^level / |τ|^level. */
export function headingAt(mu: Mu, level: number): Position {
  const angle = level * angleOf(mu);
  return { x: Math.cos(angle), y: Math.sin(angle) };
}

// The fractal that the digits fill. The sums of distinct powers of τ below τ^j are a patch of the lattice, and those
// of exactly j + 1 digits are the same patch, moved by τ^j.
import type { Position } from "../../../figure/viewport.ts";
import { angleOf, CORNERS, type Mu, planePoint, ROW, turn } from "./plane.ts";

export const LONGEST_SHELL = 16;

/** The points of one length. */
export interface Shell {
  readonly length: number;
  /** An SVG path in the plane's units, around the hexagons of its points. */
  readonly outline: string;
  readonly centre: Position;
}

// A point of the lattice is one integer: twice its x, and its row, side by side.
const STRIDE = 4096;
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
    shells.push(shells.flat().map((cell) => cell + shift));
  }
  return shells;
}

/** The lattice points of each length from 0 to `longest`. */
export const pointsByLength = (mu: Mu, longest: number): Position[][] =>
  cellsByLength(mu, longest).map((cells) => cells.map(unpack));

/** Follows each border of a set of hexagons, keeping the set on the left. */
function outlineOf(cells: readonly number[]): string {
  const inside = new Set(cells);
  const isBorder = (cell: number, side: number) => !inside.has(cell + (NEIGHBOURS[side] ?? 0));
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

function meanOf(cells: readonly number[]): Position {
  // The patch is symmetric about its centre, and its first and last cells are opposite.
  const [first, last] = [unpack(cells[0] ?? 0), unpack(cells.at(-1) ?? 0)];
  return { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 };
}

const known = new Map<Mu, Shell[]>();

export function shellsOf(mu: Mu): Shell[] {
  const shells =
    known.get(mu) ??
    cellsByLength(mu, LONGEST_SHELL).map((cells, length) => ({
      length,
      outline: outlineOf(cells),
      centre: meanOf(cells),
    }));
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

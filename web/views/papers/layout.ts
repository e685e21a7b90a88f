import { type Check, gridOf } from "./claim.ts";
import type { Outcome } from "./papers.ts";

export const BLOCK_HEIGHT = 6;

/** A claim's checks as tiles: in the shape of its table if that fits, turned if that does, or else column by column. */
export function layoutBlock(checks: readonly Check[]) {
  const { columns, rows } = gridOf(checks);
  const tiles = checks.map(({ row, column, verdict }, index) => {
    const [across, down] = [columns.indexOf(column), rows.findIndex((other) => other.row === row)];
    if (rows.length <= BLOCK_HEIGHT) return { verdict, x: across, y: down };
    if (columns.length > 1 && columns.length <= BLOCK_HEIGHT) return { verdict, x: down, y: across };
    return { verdict, x: Math.floor(index / BLOCK_HEIGHT), y: index % BLOCK_HEIGHT };
  });
  const extent = (axis: "x" | "y") => 1 + Math.max(0, ...tiles.map((tile) => tile[axis]));
  return { tiles, width: extent("x"), height: extent("y") };
}

/** One line for each method that a timed table compares, with the gain at each size as printed and as measured. */
export const layoutGains = (outcomes: readonly Outcome[]) =>
  outcomes.flatMap(({ claim, checks }) =>
    checks.flatMap(({ column, gain, verdict }) =>
      gain ? [{ line: `${claim.source}: ${column}`, verdict, ...gain }] : [],
    ),
  );

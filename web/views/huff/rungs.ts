import type { TraceData } from "scalarscope";
import type { Position } from "../../ui/drawing/viewport.ts";

/** One end of a rung. */
export interface Knot {
  readonly multiple: bigint;
  readonly kind: "load" | "add" | "double";
  /** The index of the step that makes it; −1 on the rung that the ladder starts from. */
  readonly step: number;
}

export interface Rung {
  /** mP and (m + 1)P. */
  readonly knots: readonly [Knot, Knot];
  /** The bit that leads to this rung, and its place in k. The first rung has neither. */
  readonly bit?: 0 | 1;
  readonly column?: number;
}

export const RAILS = [0, 1] as const;
export type Rail = (typeof RAILS)[number];

/** A ladder's trace as rungs. Each bit adds and then doubles, and the doubled point stays on the rail that the bit names. */
export function rungsOf({ steps, chain }: Pick<TraceData, "steps" | "chain">): Rung[] {
  const start = (multiple: bigint): Knot => ({ multiple, kind: "load", step: -1 });
  const made = (step: number, kind: Knot["kind"]): Knot => ({ multiple: steps[step]?.multiple ?? 0n, kind, step });
  const climbed = chain.digits.toReversed().map((digit, index): Rung => {
    const [sum, twice] = [made(2 * index, "add"), made(2 * index + 1, "double")];
    const column = chain.digits.length - 1 - index;
    return digit === 0 ? { bit: 0, column, knots: [twice, sum] } : { bit: 1, column, knots: [sum, twice] };
  });
  return [{ knots: [start(0n), start((chain.digits.at(-1) ?? 1) < 0 ? -1n : 1n)] }, ...climbed];
}

/** The rung on which the `done`-th step ends. */
export const rungAfter = (done: number): number => Math.ceil(done / 2);

/** The first and last of at most `capacity` rungs, around `focus`. */
export function windowOf(count: number, capacity: number, focus: number): [first: number, last: number] {
  const shown = Math.max(1, Math.min(count, capacity));
  const first = Math.max(0, Math.min(count - shown, focus - Math.floor(shown / 2)));
  return [first, first + shown - 1];
}

export type Place = (rung: number, rail: Rail) => Position;

export interface Strand {
  readonly kind: Knot["kind"];
  readonly step: number;
  readonly from: Position;
  readonly to: Position;
}

/** What flows into the rungs after `first`: a doubling along its own rail, an addition from both. */
export function strandsOf(rungs: readonly Rung[], [first, last]: readonly [number, number], place: Place): Strand[] {
  return rungs.slice(first + 1, last + 1).flatMap(({ knots }, offset) =>
    RAILS.flatMap((rail) => {
      const { kind, step } = knots[rail];
      const to = place(first + offset + 1, rail);
      return (kind === "add" ? RAILS : [rail]).map((source) => ({
        kind,
        step,
        from: place(first + offset, source),
        to,
      }));
    }),
  );
}

import { curve, type StepKind, trace } from "scalarscope";
import { countsSince, modelPrices, weigh } from "../../run/cost.ts";
import { bitLength } from "../../text/format.ts";

export const CURVE = "P-256";

const DIGITS_OF_PI = 31415926535897932384626433832795028841971693993751058209749445923078164062862089986n;

/** A scalar of so many bits, with nothing special about it: the top ones of π's digits. */
export const scalarOfLength = (bits: number): bigint => DIGITS_OF_PI >> BigInt(bitLength(DIGITS_OF_PI) - bits);

export interface Tile {
  /** All work on a table is a `load`. */
  readonly kind: StepKind;
  /** In field multiplications from the start of the run. */
  readonly from: number;
  readonly to: number;
}

/** A run's group operations end to end, each as long as it costs. A table that is kept is not paid for. */
export function stripOf(name: string, k: bigint, options: { method: string; w?: number }) {
  const { G, field, methods } = curve(name);
  const { steps, counts } = trace(G, k, options);
  const kept = methods.some((method) => method.name === options.method && method.kind === "fixed");
  const paid = kept ? steps.filter(({ phase }) => phase === "main") : steps;
  const prices = modelPrices(field);
  const ends = paid.map((step) => weigh(kept ? countsSince(counts.precompute, step.counts) : step.counts, prices));
  const tiles = paid.map(
    ({ kind, phase }, index): Tile => ({
      kind: phase === "main" ? kind : "load",
      from: ends[index - 1] ?? 0,
      to: ends[index] ?? 0,
    }),
  );
  return { tiles, cost: ends.at(-1) ?? 0 };
}

/** One path for each kind of operation, at `scale` pixels to a multiplication. */
export function tilePaths(tiles: readonly Tile[], scale: number, top: number, height: number): [StepKind, string][] {
  const paths = new Map<StepKind, string>();
  for (const { kind, from, to } of tiles) {
    // Additions stand taller, so that colour is not the only cue.
    const inset = kind === "add" || kind === "subtract" ? 0 : 0.22 * height;
    const room = scale * (to - from);
    const width = kind === "load" ? room : Math.max(0.75 * room, room - 1);
    const tile = `M${(scale * from).toFixed(2)},${top + inset}h${width.toFixed(2)}v${height - 2 * inset}h${-width.toFixed(2)}Z`;
    paths.set(kind, (paths.get(kind) ?? "") + tile);
  }
  return [...paths];
}

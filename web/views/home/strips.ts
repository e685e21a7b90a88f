import { curve, type StepKind } from "scalarscope";
import { tally } from "scalarscope-inspect";
import { modelPrices } from "../../model/cost.ts";
import { bitLength } from "../../model/format.ts";
import { readMethodName } from "../../model/methods.ts";
import { layoutLane, type Stride } from "../race/layout.ts";

export const CURVE = "P-256";

const DIGITS_OF_PI = 31415926535897932384626433832795028841971693993751058209749445923078164062862089986n;

/** A scalar of so many bits, with nothing special about it: the top ones of π's digits. */
export const scalarOfLength = (bits: number): bigint => DIGITS_OF_PI >> BigInt(bitLength(DIGITS_OF_PI) - bits);

/** A run's lane, as the race has it, except that a comb's table is kept and so is not paid for. */
export function stripOf(name: string, k: bigint, options: { method: string; w?: number }) {
  const E = curve(name);
  const method = readMethodName(options.method, E, [options.method]);
  const tariff = { prices: modelPrices(E.field), reuse: method.kind === "fixed" ? Number.POSITIVE_INFINITY : 1 };
  const { tableEnd, strides, loopEnd, cost } = layoutLane(tally(E.G, k, options), tariff);
  // What is no group operation is drawn like a load, which is none either.
  const tiles: Stride[] = [
    { operation: "load", from: 0, to: tableEnd },
    ...strides,
    { operation: "load", from: loopEnd, to: cost },
  ];
  return { tiles, cost };
}

/** One path for each kind of operation, at `scale` pixels to a multiplication. */
export function tilePaths(tiles: readonly Stride[], scale: number, top: number, height: number): [StepKind, string][] {
  const paths = new Map<StepKind, string>();
  for (const { operation: kind, from, to } of tiles) {
    // Additions stand taller, so that colour is not the only cue.
    const inset = kind === "add" || kind === "subtract" ? 0 : 0.22 * height;
    const room = scale * (to - from);
    const width = kind === "load" ? room : Math.max(0.75 * room, room - 1);
    const tile = `M${(scale * from).toFixed(2)},${top + inset}h${width.toFixed(2)}v${height - 2 * inset}h${-width.toFixed(2)}Z`;
    paths.set(kind, (paths.get(kind) ?? "") + tile);
  }
  return [...paths];
}

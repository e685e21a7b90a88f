import { type Curve, curve, type Point } from "scalarscope";
import { runField } from "scalarscope-inspect";
import type { Series } from "../../model/benchmark/statistics.ts";
import { noSamples, repeating, type TimedWork } from "../../model/benchmark/stopwatch.ts";
import { fieldBits } from "../../model/format.ts";
import { randomScalar } from "../../model/input/scalar.ts";

/** Enough that a branch predictor cannot learn them by heart. */
const SCALARS = 128;

/** By curve, and then by entrant. */
export type Timings = Readonly<Record<string, Readonly<Record<string, Series>> | undefined>>;

/** kP, or kP + lQ. */
export type Multiply = (k: bigint, l: bigint) => Point;

/** All that is timed side by side on one curve. */
export interface Heat {
  readonly curve: string;
  /** Groups of named entrants. Those of a group must all give the same point. */
  readonly groups: (P: Point, Q: Point) => Readonly<Record<string, Multiply>>[];
  readonly field: readonly Parameters<typeof runField>[1][];
}

/** On a DIK3 curve n is a small factor of the group's order, and the papers' scalars are as long as the field. */
const scalarFor = ({ model, field, n }: Curve): bigint =>
  model === "dik3" ? randomScalar(fieldBits(field)) : randomScalar(fieldBits(field) + 64) % n;

/** Draws random points and scalars, checks that the entrants agree, and gives each a track under its name. */
export function tracksOf(heat: Heat): Map<string, TimedWork> {
  const E = curve(heat.curve);
  const scalars = Array.from({ length: SCALARS }, () => scalarFor(E));
  const scalar = (index: number) => scalars[index % SCALARS] ?? 0n;
  const tracks = new Map<string, TimedWork>();
  const add = (name: string, work: TimedWork["work"]) => tracks.set(name, { work, samples: noSamples() });

  for (const group of heat.groups(E.G.multiplyUnsafe(scalarFor(E)), E.G.multiplyUnsafe(scalarFor(E)))) {
    const results = Object.values(group).map((multiply) => multiply(scalar(0), scalar(1)).toHex());
    if (new Set(results).size > 1) throw new Error(`The methods disagree on ${E.name}, so nothing was timed.`);
    for (const [name, multiply] of Object.entries(group)) {
      add(
        name,
        repeating((index) => multiply(scalar(index), scalar(index + 1))),
      );
    }
  }
  for (const operation of heat.field) add(operation, (calls) => runField(E, operation, calls));
  return tracks;
}

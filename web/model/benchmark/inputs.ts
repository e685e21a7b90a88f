// The points and scalars that a run multiplies.
import type { Curve, Point } from "scalarscope";
import { readCurve } from "../curves.ts";
import { bitLength, fieldBits } from "../format.ts";
import { randomScalar, readLinkedInteger } from "../input/scalar.ts";
import { attempt } from "../query.ts";
import type { Plan } from "./report.ts";

/** Enough that a branch predictor cannot learn them by heart. */
const SCALARS = 128;
/** Up to this, the subgroup of G is about as large as the field. */
const SMALL_COFACTOR = 8n;

/** The same for every entrant on a curve. P is not G, so that nobody gains from a table built in advance. */
export interface Inputs {
  /** The curve's text in a link. */
  readonly text: string;
  readonly curve: Curve;
  readonly P: Point;
  readonly Q: Point;
  /** The one scalar to time, if the plan has one. */
  readonly k: bigint | undefined;
  readonly bits: number;
  /** Each k, with its l for kP + lQ. */
  readonly scalars: readonly (readonly [k: bigint, l: bigint])[];
}

/** Combs and the constant-time methods reduce k modulo n for a multiple of G, so where n is small, P is not one. */
function randomPoint(curve: Curve): Point {
  const { G, n, h, field } = curve;
  const bits = fieldBits(field);
  if (h <= SMALL_COFACTOR) return G.multiplyUnsafe((randomScalar(bits + 64) % (n > 2n ? n - 2n : 1n)) + 2n, {});
  for (;;) {
    const x = BigInt.asUintN(bits, randomScalar(bits + 1)).toString(16);
    const { value } = attempt(() => curve.decode(`02${x.padStart(2 * Math.ceil(bits / 8), "0")}`));
    if (value) return value;
  }
}

/** The scalar that each of the plan's curves is to time, or else the length of its random ones. */
export function scalarsOf({ curves, k: text, ownScalars }: Plan) {
  const all = curves.map((text) => ({ text, curve: readCurve(text) }));
  const shortest = Math.min(...all.map(({ curve }) => fieldBits(curve.field)));
  const first = text === undefined ? undefined : readLinkedInteger(text, all[0]?.curve).value;
  return all.map((each) => {
    // A binary curve has no p, and so cannot read every text that the first curve can.
    const k =
      ownScalars && text !== undefined
        ? (attempt(() => readLinkedInteger(text, each.curve).value).value ?? first)
        : first;
    const fullSize = ownScalars ? fieldBits(each.curve.field) : shortest;
    return { ...each, k, bits: k === undefined ? fullSize : bitLength(k) };
  });
}

export const inputsOf = (plan: Plan): Inputs[] =>
  scalarsOf(plan).map(({ text, curve, k, bits }) => {
    const random = () => (bits > 0 ? randomScalar(bits) : 0n);
    const scalars = Array.from({ length: k === undefined ? SCALARS : 1 }, () => [k ?? random(), random()] as const);
    return { text, curve, k, bits, scalars, P: randomPoint(curve), Q: randomPoint(curve) };
  });

// The curves that have keys, and their scalars as bytes. Functions that may see a secret do not branch on its value.

import { bitLength, integerToBytes } from "../bytes.ts";
import { BUILT_IN, type BuiltIn, oidsOf } from "../curves/built-in.ts";
import { areConvertible } from "../curves/compare.ts";
import { type Curve, curve as namedCurve } from "../curves/curve.ts";
import { formOf, readPoint, refuseEncoding } from "../curves/encoding.ts";
import { internalsOf } from "../curves/internals.ts";
import { Point } from "../curves/point.ts";
import { CurveError } from "../errors.ts";

export interface Suite {
  readonly curve: Curve;
  /** The first is the one to write. */
  readonly oids: readonly [string, ...string[]];
  /** The length of n in bits. */
  readonly bits: number;
  /** n, big-endian. Private keys, nonces and the halves of a signature have its width. */
  readonly order: Uint8Array;
}

let all: readonly Suite[] | undefined;

export function suites(): readonly Suite[] {
  all ??= Object.entries<BuiltIn>(BUILT_IN).flatMap(([name, { standard, n }]) => {
    if (!standard) return [];
    const bits = bitLength(n);
    return { curve: namedCurve(name), oids: oidsOf(standard), bits, order: integerToBytes(n, Math.ceil(bits / 8)) };
  });
  return all;
}

export const KEY_CURVES = "Keys are on the 15 NIST curves: P-192 to P-521, K-163 to K-571 and B-163 to B-571.";

/** For a name, a NIST curve in any model, or a user's curve that equals one. */
export function suiteOf(given: unknown): Suite {
  const curve = internalsOf(typeof given === "string" ? namedCurve(given) : given);
  const suite = suites().find(
    (known) => known.curve.n === curve.spec.n && areConvertible(internalsOf(known.curve), curve),
  );
  if (suite) return suite;
  throw new CurveError("invalid-curve", `There are no keys on ${curve.name}. ${KEY_CURVES}`);
}

/** Reads the point in a key file, which must have one of SEC 1's own forms. */
export function readSec1Point(curve: Curve, encoded: Uint8Array): Point {
  const internals = internalsOf(curve);
  if (formOf(internals, encoded) !== "bare") return new Point(curve, readPoint(internals, encoded));
  return refuseEncoding("The key's point is a bare x‖y, which lacks SEC 1's first byte, 04. Export the key again.");
}

/** A copy of a big-endian integer of any width at the width of n, if it lies in [1, n). */
export function asScalar({ order }: Suite, value: Uint8Array): Uint8Array | undefined {
  const excess = Math.max(0, value.length - order.length);
  const scalar = new Uint8Array(order.length);
  scalar.set(value.subarray(excess), order.length - (value.length - excess));
  let [overflow, nonzero, borrow] = [0, 0, 0];
  for (let i = 0; i < excess; i++) overflow |= value[i] ?? 0;
  for (let i = order.length - 1; i >= 0; i--) {
    nonzero |= scalar[i] ?? 0;
    borrow = ((scalar[i] ?? 0) - (order[i] ?? 0) - borrow) >>> 31;
  }
  return borrow & (-nonzero >>> 31) & ((overflow - 1) >>> 31) ? scalar : undefined;
}

/** The integer of the leftmost bits, as many as n has, at the width of n: `bits2int` of RFC 6979. */
export function leftmostBits({ order, bits }: Suite, source: Uint8Array): Uint8Array {
  const result = new Uint8Array(order.length);
  if (source.length < order.length) {
    result.set(source, order.length - source.length);
    return result;
  }
  const shift = 8 * order.length - bits;
  for (let i = 0, pair = 0; i < result.length; i++) {
    pair = ((pair & 0xff) << 8) | (source[i] ?? 0);
    result[i] = pair >>> shift;
  }
  return result;
}

/** The first candidate of `draw` that lies in [1, n). Rejection leaves no bias, and tells nothing of what it keeps. */
export function drawScalar(suite: Suite, draw: () => Uint8Array): Uint8Array {
  for (;;) {
    const drawn = draw();
    const candidate = leftmostBits(suite, drawn);
    const scalar = asScalar(suite, candidate);
    drawn.fill(0);
    candidate.fill(0);
    if (scalar) return scalar;
  }
}

// Points as bytes: Certicom Research, "SEC 1: Elliptic Curve Cryptography", sections 2.3.3 and 2.3.4.

import { findPoint, testPoint } from "../binding/curves.ts";
import type { Status } from "../binding/layout.ts";
import { bytesToInteger, paddedHex } from "../bytes.ts";
import { CurveError } from "../errors.ts";
import { flagOf, optionsOf } from "../input/arguments.ts";
import { type Curve, internalsOf } from "./curve.ts";
import { Point } from "./point.ts";

export function pointFault({ name, field }: Curve, status: Status): CurveError {
  const range = field.kind === "prime" ? "from 0 to p - 1" : `from 0 to 2^${field.m} - 1`;
  let message = `The point is not on ${name}. Check the curve, and both coordinates.`;
  if (status === "out-of-range") message = `A coordinate is out of range: on ${name} they run ${range}.`;
  if (status === "no-point-at-x") message = `${name} has no point with this x and sign. Check the curve.`;
  return new CurveError("invalid-point", message);
}

/** The model whose coordinates are written. */
export const writtenModel = (curve: Curve): Curve => (curve.model === "dik3" ? curve : curve.weierstrass);

const signOf = (point: Point): number =>
  Number(testPoint(internalsOf(point.curve).spec, "point_sign", point.coordinates));

export function encodePoint(given: Point, options: unknown): string {
  const compressed = flagOf(optionsOf(options, ["compressed"]).compressed, "compressed");
  const point = given.to(writtenModel(given.curve));
  const { bytes } = internalsOf(point.curve);
  if (point.x === null || point.y === null) return "00";
  if (compressed) return `0${2 + signOf(point)}${paddedHex(point.x, bytes)}`;
  return `04${paddedHex(point.x, bytes)}${paddedHex(point.y, bytes)}`;
}

function refuse(message: string): never {
  throw new CurveError("invalid-encoding", message);
}

type Form = "identity" | "compressed" | "uncompressed" | "hybrid" | "bare";

export function formOf(curve: Curve, { length, 0: first }: Uint8Array): Form | undefined {
  const { bytes } = internalsOf(curve);
  if (length === 1 && first === 0) return "identity";
  if (length === 2 * bytes && bytes > 1) return "bare";
  if (length === 1 + bytes && (first === 2 || first === 3)) return "compressed";
  if (length !== 1 + 2 * bytes) return undefined;
  return first === 4 ? "uncompressed" : first === 6 || first === 7 ? "hybrid" : undefined;
}

/** The message gives the length alone: what is passed by mistake may be a private key. */
function refuseLayout(curve: Curve, { length }: Uint8Array): never {
  const { bytes } = internalsOf(curve);
  const forms = `04 with x and y (${1 + 2 * bytes} bytes), 02 or 03 with x (${1 + bytes} bytes), or 00`;
  const fits = [1, 1 + bytes, 1 + 2 * bytes].includes(length);
  const given = fits ? "the first byte is another" : length ? `there are ${length} bytes` : "there is nothing";
  return refuse(`A point on ${curve.name} is ${forms}, with leading zeros kept; but here ${given}.`);
}

export function readPoint(curve: Curve, encoded: Uint8Array): Point {
  const { bytes, spec } = internalsOf(curve);
  const form = formOf(curve, encoded) ?? refuseLayout(curve, encoded);
  if (form === "identity") return curve.identity;
  const sign = (encoded[0] ?? 0) % 2;
  const last = bytesToInteger(encoded.subarray(-bytes));
  if (form === "compressed") {
    const found = findPoint(spec, "point_lift", [last, 0n, 0n], sign);
    if (typeof found === "string") throw pointFault(curve, found);
    return new Point(curve, found);
  }
  const point = curve.point(bytesToInteger(encoded.subarray(-2 * bytes, -bytes)), last);
  if (form === "hybrid" && signOf(point) !== sign) refuse("The first byte contradicts y. The point is damaged.");
  return point;
}

/** A point in one of SEC 1's own forms, as key files must have it. */
export function readSec1Point(curve: Curve, encoded: Uint8Array): Point {
  if (formOf(curve, encoded) !== "bare") return readPoint(curve, encoded);
  return refuse("The key's point is a bare x‖y, which lacks SEC 1's first byte, 04. Export the key again.");
}

// Points to and from coordinates and bytes. The bytes are those of Certicom Research, "SEC 1: Elliptic Curve
// Cryptography", sections 2.3.3 and 2.3.4.
import { findPoint, mapPoints, residue, type Status, testPoint } from "../binding/curves.ts";
import { MODELS } from "../binding/generated.ts";
import { bytesToInteger, paddedHex } from "../bytes.ts";
import { CurveError } from "../errors.ts";
import { flagOf, integerOf, optionsOf } from "../input/arguments.ts";
import type { Coordinates } from "../types.ts";
import { type CurveInternals, convertPoint } from "./internals.ts";

function refusePoint({ name, field }: CurveInternals, status: Status): never {
  const range = field.kind === "prime" ? "from 0 to p - 1" : `from 0 to 2^${field.m} - 1`;
  let message = `The point is not on ${name}. Check the curve, and both coordinates.`;
  if (status === "out-of-range") message = `A coordinate is out of range: on ${name} they run ${range}.`;
  if (status === "no-point-at-x") message = `${name} has no point with this x and sign. Check the curve.`;
  throw new CurveError("invalid-point", message);
}

export function refuseEncoding(message: string): never {
  throw new CurveError("invalid-encoding", message);
}

/**
 * The caller's (x : y : z), checked against the curve's equation, and scaled so that the last nonzero entry is 1.
 * @throws {CurveError} `invalid-point`
 */
export function readCoordinates(curve: CurveInternals, x: unknown, y: unknown, z: unknown): Coordinates {
  const { spec } = curve;
  const read = (value: unknown, name: string): bigint => {
    const coordinate = integerOf(value, name, "invalid-point");
    if (coordinate >= 0n && coordinate <= spec.modulus) return coordinate;
    if (spec.binary || coordinate > 0n || coordinate <= -spec.modulus) refusePoint(curve, "out-of-range");
    return residue(coordinate, spec.modulus);
  };
  const found = findPoint(spec, "point_import", [read(x, "x"), read(y, "y"), read(z, "z")]);
  return typeof found === "string" ? refusePoint(curve, found) : found;
}

/** The model whose coordinates go into a point's bytes: the curve's own if it can compress them, or else its Weierstrass form. */
export const encodingModel = (curve: CurveInternals): CurveInternals =>
  MODELS[curve.spec.model].compresses ? curve : curve.models.weierstrass;

/** The bit that tells a point from its negative, which the compressed form keeps in place of y. */
const signOf = ({ spec }: CurveInternals, point: Coordinates): number => Number(testPoint(spec, "point_sign", point));

/** A point's bytes, in hex. */
export function encodePoint(curve: CurveInternals, given: Coordinates, options: unknown): string {
  const compressed = flagOf(optionsOf(options, ["compressed"]).compressed, "compressed");
  const model = encodingModel(curve);
  const point = convertPoint(curve, model, given);
  const [x, y, z] = point;
  if (z === 0n) return "00";
  if (compressed) return `0${2 + signOf(model, point)}${paddedHex(x, model.bytes)}`;
  return `04${paddedHex(x, model.bytes)}${paddedHex(y, model.bytes)}`;
}

/** SEC 1's forms, X9.62's `hybrid` (both y and its sign), and `bare`: x‖y with no first byte. */
type PointForm = "identity" | "compressed" | "uncompressed" | "hybrid" | "bare";

/** The form that the bytes have, judging by their length and first byte alone. */
export function formOf({ bytes }: CurveInternals, { length, 0: first }: Uint8Array): PointForm | undefined {
  if (length === 1 && first === 0) return "identity";
  if (length === 2 * bytes && bytes > 1) return "bare";
  if (length === 1 + bytes && (first === 2 || first === 3)) return "compressed";
  if (length !== 1 + 2 * bytes) return undefined;
  return first === 4 ? "uncompressed" : first === 6 || first === 7 ? "hybrid" : undefined;
}

/** Refuses bytes that have no form. The message gives only their length, since they may be a private key. */
function refuseForm({ name, bytes }: CurveInternals, { length }: Uint8Array): never {
  const forms = `04 with x and y (${1 + 2 * bytes} bytes), 02 or 03 with x (${1 + bytes} bytes), or 00`;
  const fits = [1, 1 + bytes, 1 + 2 * bytes].includes(length);
  const given = fits ? "the first byte is another" : length ? `there are ${length} bytes` : "there is nothing";
  return refuseEncoding(`A point on ${name} is ${forms}, with leading zeros kept; but here ${given}.`);
}

/**
 * The point that the bytes encode, in any form. Requires that `curve` is its own {@link encodingModel}.
 * @throws {CurveError} `invalid-encoding` or `invalid-point`
 */
export function readPoint(curve: CurveInternals, encoded: Uint8Array): Coordinates {
  const { bytes, spec } = curve;
  const form = formOf(curve, encoded) ?? refuseForm(curve, encoded);
  if (form === "identity") return mapPoints(spec, "point_identity");
  const sign = (encoded[0] ?? 0) % 2;
  const last = bytesToInteger(encoded.subarray(-bytes));
  if (form === "compressed") {
    const found = findPoint(spec, "point_lift", [last, 0n, 0n], sign);
    return typeof found === "string" ? refusePoint(curve, found) : found;
  }
  const point = readCoordinates(curve, bytesToInteger(encoded.subarray(-2 * bytes, -bytes)), last, 1n);
  if (form === "hybrid" && signOf(curve, point) !== sign) {
    refuseEncoding("The first byte contradicts y. The point is damaged.");
  }
  return point;
}

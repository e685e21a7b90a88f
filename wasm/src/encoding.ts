// Points as bytes: Certicom Research, "SEC 1: Elliptic Curve Cryptography", sections 2.3.3 and 2.3.4.
import { flagOf, optionsOf } from "./arguments.ts";
import { asBytes, bytesToHex, checkLength, paddedHex } from "./bytes.ts";
import { findPoint, testPoint } from "./core/curves.ts";
import type { Status } from "./core/layout.ts";
import { type Curve, internalsOf } from "./curve.ts";
import { CurveError, kindOf } from "./errors.ts";
import { Point } from "./point.ts";
import { compactHex, describeCharacter } from "./text.ts";

export function pointFault({ name, field }: Curve, status: Status): CurveError {
  const range = field.kind === "prime" ? "from 0 to p - 1" : `from 0 to 2^${field.m} - 1`;
  let message = `The point is not on ${name}. Check the curve, and both coordinates.`;
  if (status === "out-of-range") message = `A coordinate is out of range: on ${name} they run ${range}.`;
  if (status === "no-point-at-x") message = `${name} has no point with this x and sign. Check the curve.`;
  return new CurveError("invalid-point", message);
}

/** The model whose coordinates are written. */
const writtenModel = (curve: Curve): Curve => (curve.model === "dik3" ? curve : curve.weierstrass);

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

function hexOf(encoded: unknown): string {
  if (typeof encoded !== "string") {
    const bytes = asBytes(encoded) ?? refuse(`A point is read from bytes or hex, not from ${kindOf(encoded)}.`);
    checkLength(bytes.length, "The encoded point");
    return bytesToHex(bytes);
  }
  checkLength(encoded.length, "The encoded point");
  if (encoded.includes("-----BEGIN"))
    refuse("This is a PEM file, not a point. Read it with importKey from scalarscope/keys.");
  const hex = compactHex(encoded);
  const stray = /[^0-9a-f]/iu.exec(hex);
  if (stray) refuse(`${describeCharacter(stray[0])} is not a hex digit.`);
  return hex.length % 2 ? `0${hex}` : hex; // hex that went through an integer has lost its leading 0
}

function decodeHex(curve: Curve, hex: string): Point {
  const { bytes, spec } = internalsOf(curve);
  const length = hex.length / 2;
  const form = Number.parseInt(hex.slice(0, 2), 16);
  const element = (start: number): bigint => BigInt(`0x${hex.slice(2 * start, 2 * (start + bytes))}`);

  if (length === 1 && form === 0) return curve.identity;
  if (length === 2 * bytes && bytes > 1) return curve.point(element(0), element(bytes));
  if (length === 1 + bytes && (form === 2 || form === 3)) {
    const found = findPoint(spec, "point_lift", [element(1), 0n, 0n], form % 2);
    if (typeof found === "string") throw pointFault(curve, found);
    return new Point(curve, found);
  }
  if (length === 1 + 2 * bytes && (form === 4 || form === 6 || form === 7)) {
    const point = curve.point(element(1), element(1 + bytes));
    if (form !== 4 && signOf(point) !== form % 2)
      refuse(`The first byte, 0${form}, contradicts y. The point is damaged.`);
    return point;
  }
  const given = length ? `are ${length} bytes that start with ${hex.slice(0, 2)}` : "is nothing";
  const forms = `04 with x and y (${1 + 2 * bytes} bytes), 02 or 03 with x (${1 + bytes} bytes), or 00`;
  return refuse(`A point on ${curve.name} is ${forms}, with leading zeros kept; but here there ${given}.`);
}

export function decodePoint(curve: Curve, encoded: unknown): Point {
  return decodeHex(writtenModel(curve), hexOf(encoded)).to(curve);
}

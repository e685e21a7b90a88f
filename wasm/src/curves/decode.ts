// curve.decode: finds a point's SEC 1 bytes in what the caller has, and holds the point to the caller's options.

import { asBytes, checkLength, joinBytes } from "../bytes.ts";
import { CurveError, kindOf, quoted, unlessRefused } from "../errors.ts";
import { flagOf, oneOf, optionsIn } from "../input/arguments.ts";
import { cleanPasted, compactHex, describeStray, fromBase64, fromHex, parseJson } from "../input/text.ts";
import { type Curve, internalsOf } from "./curve.ts";
import { formOf, readPoint, writtenModel } from "./encoding.ts";
import { findCurve } from "./names.ts";
import type { Point } from "./point.ts";

function refuse(message: string): never {
  throw new CurveError("invalid-encoding", message);
}

/** The content, if the bytes are a DER OCTET STRING, as PKCS #11 gives points. */
function octetsIn(encoded: Uint8Array): Uint8Array | undefined {
  const start = encoded[1] === 0x81 ? 3 : 2;
  return encoded[0] === 4 && encoded[start - 1] === encoded.length - start ? encoded.subarray(start) : undefined;
}

/** Whether x and y are a point in little-endian order. With one byte each, or x alone, that could be chance. */
function isReversed(curve: Curve, encoded: Uint8Array): boolean {
  const { bytes } = internalsOf(curve);
  if (bytes < 2 || (encoded.length !== 2 * bytes && encoded.length !== 1 + 2 * bytes)) return false;
  const whole = encoded.slice().reverse();
  const each = joinBytes(whole.subarray(bytes, 2 * bytes), whole.subarray(0, bytes));
  const both = whole.subarray(0, 2 * bytes);
  return [whole, each, both].some((candidate) => unlessRefused(() => readPoint(curve, candidate)));
}

/** The bytes of the point that `encoded` is or holds. What has the uncompressed form's length is never a wrapping. */
function unwrap(curve: Curve, encoded: Uint8Array): Uint8Array {
  const content = formOf(curve, encoded) === "uncompressed" ? undefined : octetsIn(encoded);
  const form = content && formOf(curve, content);
  return content && form && form !== "bare" && !unlessRefused(() => readPoint(curve, encoded)) ? content : encoded;
}

function bytesOfText(curve: Curve, given: string): Uint8Array {
  checkLength(given.length, "The encoded point");
  const text = cleanPasted(given);
  if (text.includes("-----BEGIN"))
    refuse("This is a PEM file, not a point. Read it with importKey from scalarscope/keys.");
  const bytes = fromHex(text);
  if (bytes) return bytes;
  // Mistyped hex is base64 too, of the wrong length. Its stray character is then the better thing to name.
  const base64 = fromBase64(text);
  const hex = compactHex(text);
  const isMistyped = hex.replace(/[\da-f]/gi, "").length <= 2;
  if (base64 && (!isMistyped || formOf(curve, unwrap(curve, base64)))) return base64;
  return refuse(`${describeStray(hex, /[^\da-f]/giu)} is not a hex digit, nor is the text a point in base64.`);
}

function bytesOf(curve: Curve, encoded: unknown): Uint8Array {
  if (typeof encoded === "string" && !encoded.includes("{")) return bytesOfText(writtenModel(curve), encoded);
  const bytes = asBytes(encoded);
  if (bytes) {
    checkLength(bytes.length, "The encoded point");
    return bytes;
  }
  const json = typeof encoded === "string" ? parseJson(encoded) : encoded;
  const { curve: name, point }: Partial<Record<string, unknown>> = Object(json);
  if (typeof name !== "string" || typeof point !== "string") {
    refuse(
      `A point is bytes, hex, base64 or the { curve, point } of toJSON; this is ${kindOf(encoded)}, and none of them.`,
    );
  }
  if (name === curve.name || findCurve(name) === curve) return bytesOfText(writtenModel(curve), point);
  const cause = `The point is on ${quoted(name)}, not on ${curve.name}`;
  throw new CurveError("curve-mismatch", `${cause}. Decode it with the curve of that name.`);
}

function readOrExplain(curve: Curve, encoded: Uint8Array): Point {
  try {
    return readPoint(curve, encoded);
  } catch (error) {
    if (!(error instanceof CurveError) || !isReversed(curve, encoded)) throw error;
    const cause = `The point is on ${curve.name} only with its bytes reversed, so it is little-endian`;
    throw new CurveError("invalid-point", `${cause}. SEC 1 has 04, then x, then y, each big-endian.`);
  }
}

export function decodePoint(curve: Curve, encoded: unknown, options: unknown): Point {
  const given = optionsIn(options, ["form", "subgroup", "identity"]);
  const wanted = given.form === undefined ? undefined : oneOf(given.form, "form", ["uncompressed", "compressed"]);
  const takesIdentity = flagOf(given.identity, "identity", !wanted);
  const checksSubgroup = flagOf(given.subgroup, "subgroup");

  const written = writtenModel(curve);
  const bytes = unwrap(written, bytesOf(curve, encoded));
  const point = readOrExplain(written, bytes).to(curve);
  const form = formOf(written, bytes);
  if (form === "identity" && given.identity === false) {
    throw new CurveError("invalid-point", "The point is the identity, which identity: false refuses.");
  }
  if (form === "identity" ? !takesIdentity : wanted && form !== wanted) {
    refuse(`The point is in the ${form} form, but only the ${wanted} form was asked for.`);
  }
  if (!checksSubgroup || point.inSubgroup()) return point;
  throw new CurveError(
    "not-in-subgroup",
    `The point is on ${curve.name} but outside the subgroup of G. Do not use it.`,
  );
}

// Keys as DER: SubjectPublicKeyInfo (RFC 5480), ECPrivateKey of SEC 1 (RFC 5915) and PKCS #8 (RFC 5958).
import { CurveError } from "../errors.ts";
import type { Point } from "../point.ts";
import { damaged, element, oid, Reader, TAG } from "./der.ts";
import { notAKey, otherAlgorithm, otherKind } from "./foreign.ts";
import { readParameters } from "./parameters.ts";
import type { Suite } from "./suite.ts";
import type { Bytes } from "./types.ts";

/** What a file says of a key. Nothing is known yet of d's range, or of whether the points are its public key. */
export interface KeyParts {
  readonly suite: Suite;
  readonly d?: Uint8Array | undefined;
  readonly points: readonly Point[];
}

const EC_KEY = "1.2.840.10045.2.1";
const ECDH_KEY = "1.3.132.1.12";
const PKCS8_PUBLIC_KEY = 0x81;
/** Two integers of 571 bits. */
const MAX_SIGNATURE_CONTENT = 148;

const algorithmOf = (suite: Suite): Uint8Array => element(TAG.sequence, oid(EC_KEY), oid(suite.oid));
const bitsOf = (point: Point): Uint8Array => element(TAG.bits, [0], point.toBytes());

export const writeSpki = (suite: Suite, point: Point): Bytes =>
  element(TAG.sequence, algorithmOf(suite), bitsOf(point));

export function writePkcs8(suite: Suite, point: Point, d: Uint8Array): Bytes {
  const version = (number: number) => element(TAG.integer, [number]);
  const sec1 = element(TAG.sequence, version(1), element(TAG.octets, d), element(TAG.field1, bitsOf(point)));
  return element(TAG.sequence, version(0), algorithmOf(suite), element(TAG.octets, sec1));
}

function readAlgorithm(algorithm: Reader): Suite {
  const name = algorithm.oid();
  if (name !== EC_KEY && name !== ECDH_KEY) throw otherAlgorithm(name);
  return readParameters(algorithm.rest);
}

function readSpki(key: Reader): KeyParts {
  const suite = readAlgorithm(key.sequence());
  const point = key.bits();
  key.end();
  return { suite, points: [suite.curve.decode(point)] };
}

/** `outer` is the curve that the key's surroundings name. */
function readSec1(key: Reader, outer: Suite | undefined): KeyParts {
  if (key.integer() !== 1n) damaged();
  const d = key.take(TAG.octets);
  const parameters = key.optional(TAG.field0);
  const point = key.optional(TAG.field1);
  key.end();
  const suite = parameters ? readParameters(parameters) : (outer ?? damaged("names no curve"));
  return { suite, d, points: point ? [suite.curve.decode(new Reader(point).bits())] : [] };
}

function readPkcs8(key: Reader): KeyParts {
  if (key.integer() > 1n) damaged();
  const suite = readAlgorithm(key.sequence());
  const inner = readSec1(new Reader(key.take(TAG.octets)).sequence(), suite);
  if (inner.suite !== suite) {
    const both = `${suite.curve.name} and ${inner.suite.curve.name}`;
    throw new CurveError("invalid-key", `The key names two curves, ${both}. Export it again.`);
  }
  key.optional(TAG.field0); // attributes, such as the key usage that Windows adds
  const points = key.tag === PKCS8_PUBLIC_KEY ? [suite.curve.decode(key.bits(PKCS8_PUBLIC_KEY))] : [];
  key.end();
  return { ...inner, points: [...inner.points, ...points] };
}

const LETTERS: Readonly<Record<number, string>> = { 2: "i", 3: "b", 4: "o", 6: "d", 48: "S" };

/** A letter for each of a sequence's first elements: integer, bits, octets, identifier (d), Sequence, or "?". */
function shapeOf(content: Uint8Array): string {
  let shape = "";
  for (const reader = new Reader(content); reader.tag !== undefined && shape.length < 10; reader.take(reader.tag)) {
    shape += LETTERS[reader.tag] ?? "?";
  }
  return shape;
}

function refusalOf(shape: string, content: Uint8Array): CurveError | undefined {
  if (shape === "So") return notAKey("an encrypted private key");
  if (shape === "SSb") {
    const isRequest = shapeOf(new Reader(content).take(TAG.sequence)) === "iSS?";
    return notAKey(isRequest ? "a certificate request, not a key" : "a certificate, not a key");
  }
  if (/^iSS?$/.test(shape) && content[2] === 3) return notAKey("a PKCS #12 file");
  if (shape.startsWith("iSSoi")) return notAKey("a curve's parameters, with no key");
  if (shape === "ii" && content.length <= MAX_SIGNATURE_CONTENT) return notAKey("a signature, or a short RSA key");
  if (shape === "ii" || shape.startsWith("iiiiiiiii")) return otherKind("an RSA");
  return shape === "iiiiii" ? otherKind("a DSA") : undefined;
}

/** Tells the containers apart by their structure, since PEM labels are often wrong. */
export function readDer(bytes: Uint8Array, outer?: Suite): KeyParts {
  const file = new Reader(bytes);
  if (file.tag === TAG.oid) throw notAKey("a curve's parameters, with no key");
  const content = file.take(TAG.sequence);
  // Editors add a line break, and devices pad with zeros.
  if (file.rest.some((byte) => byte > 0x20)) damaged("is followed by other data");
  const shape = shapeOf(content);
  if (shape === "Sb") return readSpki(new Reader(content));
  if (shape.startsWith("iSo")) return readPkcs8(new Reader(content));
  if (shape.startsWith("io")) return readSec1(new Reader(content), outer);
  throw refusalOf(shape, content) ?? damaged();
}

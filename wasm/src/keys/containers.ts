// Keys as DER: SubjectPublicKeyInfo (RFC 5480), ECPrivateKey of SEC 1 (RFC 5915) and PKCS #8 (RFC 5958).
import type { Point } from "../curves/point.ts";
import { CurveError } from "../errors.ts";
import { damaged, element, oid, Reader, readWhole, TAG } from "./der.ts";
import { notAKey, otherAlgorithm, otherKind } from "./foreign.ts";
import { readParameters } from "./parameters.ts";
import { readSec1Point, type Suite } from "./suite.ts";
import type { Bytes, KeyUsage } from "./types.ts";

/** What a file says of a key. Nothing is known yet of d's range, or of whether the points are its public key. */
export interface KeyParts {
  readonly suite: Suite;
  readonly d?: Uint8Array | undefined;
  readonly points: readonly Point[];
  readonly usage?: KeyUsage | undefined;
}

const EC_KEY = "1.2.840.10045.2.1";
const ECDH_KEY = "1.3.132.1.12";
const PKCS8_PUBLIC_KEY = 0x81;
/** Two integers of 571 bits. */
const MAX_SIGNATURE_CONTENT = 148;

const algorithmOf = (suite: Suite): Uint8Array => element(TAG.sequence, oid(EC_KEY), oid(suite.oids[0]));
const bitsOf = (point: Point): Uint8Array => element(TAG.bits, [0], point.toBytes());

export const writeSpki = (suite: Suite, point: Point): Bytes =>
  element(TAG.sequence, algorithmOf(suite), bitsOf(point));

export function writePkcs8(suite: Suite, point: Point, d: Uint8Array): Bytes {
  const version = (number: number) => element(TAG.integer, [number]);
  const sec1 = element(TAG.sequence, version(1), element(TAG.octets, d), element(TAG.field1, bitsOf(point)));
  return element(TAG.sequence, version(0), algorithmOf(suite), element(TAG.octets, sec1));
}

function readAlgorithm(algorithm: Reader): Pick<KeyParts, "suite" | "usage"> {
  const name = algorithm.oid();
  if (name !== EC_KEY && name !== ECDH_KEY) throw otherAlgorithm(name);
  return { suite: readParameters(algorithm.rest), usage: name === ECDH_KEY ? { use: "enc" } : undefined };
}

function readSpki(key: Reader): KeyParts {
  const { suite, usage } = readAlgorithm(key.sequence());
  const point = key.bits();
  key.end();
  return { suite, usage, points: [readSec1Point(suite.curve, point)] };
}

/** `outer` is the curve that the key's surroundings name. */
function readSec1(key: Reader, outer: Suite | undefined): KeyParts {
  if (key.integer() !== 1n) damaged();
  const d = key.take(TAG.octets);
  const parameters = key.optional(TAG.field0);
  const point = key.optional(TAG.field1);
  key.end();
  const suite = parameters ? readParameters(parameters) : (outer ?? damaged("names no curve"));
  const bits = point && readWhole(point, (field) => field.bits());
  return { suite, d, points: bits ? [readSec1Point(suite.curve, bits)] : [] };
}

function readPkcs8(key: Reader): KeyParts {
  if (key.integer() > 1n) damaged();
  const { suite, usage } = readAlgorithm(key.sequence());
  const inner = readWhole(key.take(TAG.octets), (octets) => readSec1(octets.sequence(), suite));
  if (inner.suite !== suite) {
    const both = `${suite.curve.name} and ${inner.suite.curve.name}`;
    throw new CurveError("invalid-key", `The key names two curves, ${both}. Export it again.`);
  }
  key.optional(TAG.field0); // attributes, such as the key usage that Windows adds
  const points = key.tag === PKCS8_PUBLIC_KEY ? [readSec1Point(suite.curve, key.bits(PKCS8_PUBLIC_KEY))] : [];
  key.end();
  return { ...inner, usage, points: [...inner.points, ...points] };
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

/** 0x30 is also the digit 0, but DER has tags that no text has. */
export function isDer(bytes: Uint8Array): boolean {
  if (bytes[0] === TAG.oid) return bytes[1] === bytes.length - 2;
  return bytes[0] === TAG.sequence && bytes.some((byte) => byte === TAG.integer || byte === TAG.oid);
}

/** What may follow DER in a binary file: editors add a line break, and devices pad with zeros. */
export const FILE_PADDING = [0, 0x0a, 0x0d];

/** Tells the containers apart by their structure, since PEM labels are often wrong. */
export function readDer(bytes: Uint8Array, outer?: Suite, padding: readonly number[] = []): KeyParts {
  const file = new Reader(bytes);
  if (file.tag === TAG.oid) throw notAKey("a curve's parameters, with no key");
  const content = file.take(TAG.sequence);
  if (file.rest.some((byte) => !padding.includes(byte))) damaged("is followed by other data");
  const shape = shapeOf(content);
  if (shape === "Sb") return readSpki(new Reader(content));
  if (shape.startsWith("iSo")) return readPkcs8(new Reader(content));
  if (shape.startsWith("io")) return readSec1(new Reader(content), outer);
  throw refusalOf(shape, content) ?? damaged();
}

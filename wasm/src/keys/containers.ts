// Keys as DER: SubjectPublicKeyInfo (RFC 5480), ECPrivateKey of SEC 1 (RFC 5915) and PKCS #8 (RFC 5958).
import type { Point } from "../curves/point.ts";
import { CurveError } from "../errors.ts";
import { element, oid, Reader, readWhole, refuseDer, TAG } from "./der.ts";
import { type Domain, readSec1Point } from "./domain.ts";
import { readParameters } from "./parameters.ts";
import { algorithmOidError, notAKeyError, otherAlgorithmError } from "./refusals.ts";
import type { Bytes, KeyUsage } from "./types.ts";

/** A key as its file states it, not yet validated: d may be out of range, and the points may not be its public key. */
export interface KeyParts {
  readonly domain: Domain;
  readonly d?: Uint8Array | undefined;
  readonly points: readonly Point[];
  readonly usage?: KeyUsage | undefined;
}

const EC_KEY = "1.2.840.10045.2.1";
const ECDH_KEY = "1.3.132.1.12";
const PKCS8_PUBLIC_KEY = 0x81;
/** The size of two DER integers of 571 bits. */
const MAX_SIGNATURE_CONTENT = 148;

const algorithmOf = (domain: Domain): Uint8Array => element(TAG.sequence, oid(EC_KEY), oid(domain.oids[0]));
const bitsOf = (point: Point): Uint8Array => element(TAG.bits, [0], point.toBytes());

export const writeSpki = (domain: Domain, point: Point): Bytes =>
  element(TAG.sequence, algorithmOf(domain), bitsOf(point));

export function writePkcs8(domain: Domain, point: Point, d: Uint8Array): Bytes {
  const version = (number: number) => element(TAG.integer, [number]);
  const sec1 = element(TAG.sequence, version(1), element(TAG.octets, d), element(TAG.field1, bitsOf(point)));
  return element(TAG.sequence, version(0), algorithmOf(domain), element(TAG.octets, sec1));
}

function readAlgorithm(algorithm: Reader): Pick<KeyParts, "domain" | "usage"> {
  const name = algorithm.oid();
  if (name !== EC_KEY && name !== ECDH_KEY) throw algorithmOidError(name);
  return { domain: readParameters(algorithm.rest), usage: name === ECDH_KEY ? { use: "enc" } : undefined };
}

function readSpki(key: Reader): KeyParts {
  const { domain, usage } = readAlgorithm(key.sequence());
  const point = key.bits();
  key.end();
  return { domain, usage, points: [readSec1Point(domain.curve, point)] };
}

/** @param outer The curve named by the enclosing PKCS #8, or by an EC PARAMETERS block beside the key. */
function readSec1(key: Reader, outer: Domain | undefined): KeyParts {
  if (key.integer() !== 1n) refuseDer();
  const d = key.take(TAG.octets);
  const parameters = key.optional(TAG.field0);
  const point = key.optional(TAG.field1);
  key.end();
  const domain = parameters ? readParameters(parameters) : (outer ?? refuseDer("names no curve"));
  const bits = point && readWhole(point, (field) => field.bits());
  return { domain, d, points: bits ? [readSec1Point(domain.curve, bits)] : [] };
}

function readPkcs8(key: Reader): KeyParts {
  if (key.integer() > 1n) refuseDer();
  const { domain, usage } = readAlgorithm(key.sequence());
  const inner = readWhole(key.take(TAG.octets), (octets) => readSec1(octets.sequence(), domain));
  if (inner.domain !== domain) {
    const both = `${domain.curve.name} and ${inner.domain.curve.name}`;
    throw new CurveError("invalid-key", `The key names two curves, ${both}. Export it again.`);
  }
  key.optional(TAG.field0); // attributes, such as the key usage that Windows adds
  const points = key.tag === PKCS8_PUBLIC_KEY ? [readSec1Point(domain.curve, key.bits(PKCS8_PUBLIC_KEY))] : [];
  key.end();
  return { ...inner, usage, points: [...inner.points, ...points] };
}

const TAG_LETTERS: Readonly<Record<number, string>> = { 2: "i", 3: "b", 4: "o", 6: "d", 48: "S" };

/** The tags of a sequence's first elements, a letter each: i(nteger), b(its), o(ctets), (oi)d, S(equence) or "?". */
function shapeOf(content: Uint8Array): string {
  let shape = "";
  for (const reader = new Reader(content); reader.tag !== undefined && shape.length < 10; reader.take(reader.tag)) {
    shape += TAG_LETTERS[reader.tag] ?? "?";
  }
  return shape;
}

/** The error for DER that has the shape of something other than a key, if the shape is a known one. */
function refusalOf(shape: string, content: Uint8Array): CurveError | undefined {
  if (shape === "So") return notAKeyError("an encrypted private key");
  if (shape === "SSb") {
    const isRequest = shapeOf(new Reader(content).take(TAG.sequence)) === "iSS?";
    return notAKeyError(isRequest ? "a certificate request, not a key" : "a certificate, not a key");
  }
  if (/^iSS?$/.test(shape) && content[2] === 3) return notAKeyError("a PKCS #12 file");
  if (shape.startsWith("iSSoi")) return notAKeyError("a curve's parameters, with no key");
  if (shape === "ii" && content.length <= MAX_SIGNATURE_CONTENT) return notAKeyError("a signature, or a short RSA key");
  if (shape === "ii" || shape.startsWith("iiiiiiiii")) return otherAlgorithmError("an RSA");
  return shape === "iiiiii" ? otherAlgorithmError("a DSA") : undefined;
}

/** Whether the bytes are DER and not text. Its first tag, 0x30, is also the digit 0, so an inner tag is needed too. */
export function isDer(bytes: Uint8Array): boolean {
  if (bytes[0] === TAG.oid) return bytes[1] === bytes.length - 2;
  return bytes[0] === TAG.sequence && bytes.some((byte) => byte === TAG.integer || byte === TAG.oid);
}

/** What may follow DER in a binary file: editors add a line break, and devices pad with zeros. */
export const FILE_PADDING = [0, 0x0a, 0x0d];

/** Reads SPKI, PKCS #8 or SEC 1. They are told apart by their structure, since PEM labels are often wrong. */
export function readDer(bytes: Uint8Array, outer?: Domain, padding: readonly number[] = []): KeyParts {
  const file = new Reader(bytes);
  if (file.tag === TAG.oid) throw notAKeyError("a curve's parameters, with no key");
  const content = file.take(TAG.sequence);
  if (file.rest.some((byte) => !padding.includes(byte))) refuseDer("is followed by other data");
  const shape = shapeOf(content);
  if (shape === "Sb") return readSpki(new Reader(content));
  if (shape.startsWith("iSo")) return readPkcs8(new Reader(content));
  if (shape.startsWith("io")) return readSec1(new Reader(content), outer);
  throw refusalOf(shape, content) ?? refuseDer();
}

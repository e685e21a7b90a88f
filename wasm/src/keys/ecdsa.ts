// ECDSA: SEC 1, section 4.1. The arithmetic modulo n is the core's.
import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";
import { sha1 } from "@noble/hashes/legacy.js";
import { sha224, sha256, sha384, sha512 } from "@noble/hashes/sha2.js";
import { coefficients, lowS, reduce, type Signature, signWithNonce } from "../binding/keys.ts";
import { asBytes, joinBytes, sameBytes } from "../bytes.ts";
import { internalsOf } from "../curves/internals.ts";
import type { Point } from "../curves/point.ts";
import { CurveError, kindOf, unlessRefused } from "../errors.ts";
import { flagOf, oneOf, optionsOf } from "../input/arguments.ts";
import { element, integer, Reader, TAG } from "./der.ts";
import { NonceStream } from "./nonce.ts";
import { asScalar, drawScalar, leftmostBits, type Suite } from "./suite.ts";
import type { Bytes, HashName } from "./types.ts";

const HASHES = { sha1, sha224, sha256, sha384, sha512 };

interface Format {
  readonly write: (signature: Signature) => Bytes;
  /** Lenient, since `verify` takes only what `write` gives back unchanged. */
  readonly read: (bytes: Uint8Array) => Signature;
}

const FORMATS: Record<"der" | "p1363", Format> = {
  der: {
    write: ([r, s]) => element(TAG.sequence, integer(r), integer(s)),
    read(bytes) {
      const halves = new Reader(bytes).sequence();
      return [halves.take(TAG.integer), halves.take(TAG.integer)];
    },
  },
  p1363: {
    write: (signature) => joinBytes(...signature),
    read: (bytes) => [bytes.subarray(0, bytes.length / 2), bytes.subarray(bytes.length / 2)],
  },
};

/** More than any signature takes. */
const MAX_SIGNATURE_BYTES = 256;

/** WebCrypto and Node spell these names their own ways. */
const respelt = (name: unknown): unknown =>
  typeof name === "string" ? name.replace(/^sha-?(?=\d+$)/i, "sha").replace(/^ieee-(?=p1363$)/, "") : name;

function prepare(suite: Suite, defaultHash: HashName, message: unknown, options: unknown) {
  const given = optionsOf(options, ["hash", "format", "lowS"]);
  const { hash: hashName = defaultHash } = given;
  const hash = HASHES[oneOf(respelt(hashName), "hash", ["sha256", "sha1", "sha224", "sha384", "sha512"])];
  const format = FORMATS[oneOf(respelt(given.format), "format", ["der", "p1363"])];
  const bytes = typeof message === "string" ? utf8fromStringLoose(message) : asBytes(message);
  if (!bytes) throw new CurveError("invalid-encoding", `A message is bytes or a string, not ${kindOf(message)}.`);
  return { hash, format, low: given.lowS, z: leftmostBits(suite, hash(bytes)) };
}

function inRange(suite: Suite, halves: Signature): Signature | undefined {
  const [r, s] = halves.map((half) => asScalar(suite, half));
  return r && s && [r, s];
}

export function sign(suite: Suite, d: Uint8Array, defaultHash: HashName, message: unknown, options: unknown): Bytes {
  const { hash, format, low, z } = prepare(suite, defaultHash, message, options);
  const lowers = flagOf(low, "lowS", true);
  const { spec, multiplier } = internalsOf(suite.curve);
  const nonces = new NonceStream(hash, d, reduce(spec, z, d.length));
  let signature: Signature | undefined;
  while (!signature) {
    const k = drawScalar(suite, () => nonces.next());
    signature = inRange(suite, signWithNonce(multiplier.secret.plan(spec.base), z, d, k));
    k.fill(0);
  }
  nonces.wipe();
  const [r, s] = signature;
  return format.write([r, lowers ? lowS(spec, s) : s]);
}

function readSignature(suite: Suite, format: Format, given: unknown): Signature | undefined {
  const bytes = asBytes(given);
  if (!bytes) {
    const hint = typeof given === "string" ? " Decode its hex or base64 first." : "";
    throw new CurveError("invalid-encoding", `A signature is a Uint8Array, not ${kindOf(given)}.${hint}`);
  }
  const halves = bytes.length <= MAX_SIGNATURE_BYTES && unlessRefused(() => format.read(bytes));
  const signature = halves && inRange(suite, halves);
  return signature && sameBytes(format.write(signature), bytes) ? signature : undefined;
}

export function verify(
  suite: Suite,
  Q: Point,
  defaultHash: HashName,
  message: unknown,
  given: unknown,
  options: unknown,
): boolean {
  const { format, low, z } = prepare(suite, defaultHash, message, options);
  const wantsLow = flagOf(low, "lowS");
  const signature = readSignature(suite, format, given);
  const { spec } = internalsOf(suite.curve);
  if (!signature || (wantsLow && !sameBytes(lowS(spec, signature[1]), signature[1]))) return false;
  const [u, v] = coefficients(spec, z, signature);
  const { x } = suite.curve.G.mulAddUnsafe(u, Q, v);
  return x !== null && sameBytes(reduce(spec, x, z.length), signature[0]);
}

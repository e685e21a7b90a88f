// ECDSA: SEC 1, section 4.1. The arithmetic modulo n is the core's.
import { sha1 } from "@noble/hashes/legacy.js";
import { sha224, sha256, sha384, sha512 } from "@noble/hashes/sha2.js";
import { oneOf, optionsOf } from "../arguments.ts";
import { asBytes, joinBytes, sameBytes } from "../bytes.ts";
import { coefficients, reduce, type Signature, signWithNonce } from "../core/keys.ts";
import { internalsOf } from "../curve.ts";
import { CurveError, kindOf, unlessRefused } from "../errors.ts";
import type { Point } from "../point.ts";
import { encodeUtf8 } from "./charset.ts";
import { element, integer, Reader, TAG } from "./der.ts";
import { NonceStream } from "./nonce.ts";
import { asScalar, drawScalar, leftmostBits, type Suite } from "./suite.ts";
import type { Bytes } from "./types.ts";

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

function prepare(suite: Suite, message: unknown, options: unknown) {
  const given = optionsOf(options, ["hash", "format"]);
  const hash = HASHES[oneOf(given.hash, "hash", ["sha256", "sha1", "sha224", "sha384", "sha512"])];
  const format = FORMATS[oneOf(given.format, "format", ["der", "p1363"])];
  const bytes = typeof message === "string" ? encodeUtf8(message) : asBytes(message);
  if (!bytes) throw new CurveError("invalid-encoding", `A message is bytes or a string, not ${kindOf(message)}.`);
  return { hash, format, z: leftmostBits(suite, hash(bytes)) };
}

function inRange(suite: Suite, halves: Signature): Signature | undefined {
  const [r, s] = halves.map((half) => asScalar(suite, half));
  return r && s && [r, s];
}

export function sign(suite: Suite, d: Uint8Array, message: unknown, options: unknown): Bytes {
  const { hash, format, z } = prepare(suite, message, options);
  const { spec, multiplier } = internalsOf(suite.curve);
  const nonces = new NonceStream(hash, d, reduce(spec, z, d.length));
  let signature: Signature | undefined;
  while (!signature) {
    const k = drawScalar(suite, () => nonces.next());
    signature = inRange(suite, signWithNonce(multiplier.secret.plan(spec.base), z, d, k));
    k.fill(0);
  }
  nonces.wipe();
  return format.write(signature);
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

export function verify(suite: Suite, Q: Point, message: unknown, given: unknown, options: unknown): boolean {
  const { format, z } = prepare(suite, message, options);
  const signature = readSignature(suite, format, given);
  if (!signature) return false;
  const { spec } = internalsOf(suite.curve);
  const [u, v] = coefficients(spec, z, signature);
  const { x } = suite.curve.G.mulAddUnsafe(u, Q, v);
  return x !== null && sameBytes(reduce(spec, x, z.length), signature[0]);
}

import { secretAbscissa } from "../binding/keys.ts";
import { asBytes, checkLength, integerToBytes } from "../bytes.ts";
import type { Curve } from "../curves/curve.ts";
import { internalsOf } from "../curves/internals.ts";
import { Point, pointOf } from "../curves/point.ts";
import { CurveError, kindOf } from "../errors.ts";
import { flagOf, integerOf, type NoOptions, noOptions, oneOf, optionsOf } from "../input/arguments.ts";
import type { Scalar } from "../types.ts";
import { type KeyParts, writePkcs8, writeSpki } from "./containers.ts";
import { sign, verify } from "./ecdsa.ts";
import { writeJwk } from "./jwk.ts";
import { writePem } from "./pem.ts";
import { asScalar, drawScalar, type Suite, suiteOf } from "./suite.ts";
import type { Bytes, Jwk, KeyUsage, Message, SharedSecretOptions, SignatureOptions } from "./types.ts";
import { hashFor, publicUsage } from "./usage.ts";

/** Tell them apart by `type`. */
export type Key = PrivateKey | PublicKey;

function exportKey(format: unknown, suite: Suite, point: Point, usage: KeyUsage, d?: Uint8Array): string | Bytes | Jwk {
  const chosen = oneOf(format, "The format", ["pem", "der", "jwk"]);
  if (chosen === "jwk") return writeJwk(suite, point, usage, d);
  const der = d ? writePkcs8(suite, point, d) : writeSpki(suite, point);
  return chosen === "der" ? der : writePem(d ? "PRIVATE KEY" : "PUBLIC KEY", der);
}

function needsPrivateKey(action: string): never {
  throw new CurveError("invalid-key", `This is a public key. Only a private key can ${action}.`);
}

/** A point of prime order on a NIST curve. Immutable. */
export class PublicKey {
  readonly type = "public";
  readonly curve: Curve;
  readonly point: Point;
  readonly #suite: Suite;
  readonly #usage: KeyUsage;

  /** @internal For a point that is known to be valid. */
  constructor(suite: Suite, point: Point, usage: KeyUsage) {
    this.curve = suite.curve;
    this.point = point;
    this.#suite = suite;
    this.#usage = usage;
    Object.freeze(this);
  }

  /** ECDSA. False for any bad signature; both s and n - s are accepted, unless `lowS` is true. */
  verify(message: Message, signature: Uint8Array | ArrayBuffer, options?: SignatureOptions): boolean {
    return verify(this.#suite, this.point, hashFor(this.#usage, "verify"), message, signature, options);
  }

  /** SPKI; or a JWK, on P-256, P-384 and P-521. */
  export(format?: "pem"): string;
  export(format: "der"): Bytes;
  export(format: "jwk"): Jwk;
  export(format?: unknown, options?: unknown): string | Bytes | Jwk {
    noOptions(options, "export", "It writes SPKI or a JWK");
    return exportKey(format, this.#suite, this.point, this.#usage);
  }

  toJSON(options?: NoOptions): { type: "public"; curve: string; point: string } {
    noOptions(options, "toJSON");
    return { type: this.type, curve: this.curve.name, point: this.point.toHex() };
  }

  /** @internal For JavaScript, where no compiler tells the two kinds of key apart. */
  sign(): never {
    return needsPrivateKey("sign");
  }

  /** @internal */
  sharedSecret(): never {
    return needsPrivateKey("derive a shared secret");
  }
}

/** Not a private field, since browsers' consoles print those. */
const secrets = new WeakMap<PrivateKey, Uint8Array>();

const secretOf = (key: PrivateKey): Uint8Array => secrets.get(key) ?? needsPrivateKey("do that");

function peerPoint(peer: unknown, curve: Curve): Point {
  if (!(peer instanceof PublicKey || peer instanceof Point)) {
    const remedy = peer instanceof PrivateKey ? "Pass its publicKey" : "Read one with importKey or curve.decode";
    const given = peer instanceof PrivateKey ? "a private key" : kindOf(peer);
    throw new CurveError("invalid-key", `The peer must be a public key or a point, not ${given}. ${remedy}.`);
  }
  const { point } = peer instanceof Point ? publicKey(peer) : peer;
  if (point.curve === curve) return point;
  const remedy = "Both sides must use the same curve";
  throw new CurveError("curve-mismatch", `The key is on ${curve.name}, the peer's on ${point.curve.name}. ${remedy}.`);
}

/** A secret d, with 1 ≤ d < n. Immutable. Logging it, or `JSON.stringify`, shows its public half only. */
export class PrivateKey {
  readonly type = "private";
  readonly curve: Curve;
  readonly publicKey: PublicKey;
  readonly #suite: Suite;
  readonly #usage: KeyUsage;

  /** @internal For a d in range, which nobody else holds. */
  constructor(suite: Suite, d: Uint8Array, usage: KeyUsage) {
    this.curve = suite.curve;
    this.publicKey = new PublicKey(suite, suite.curve.G.multiply(d), publicUsage(usage));
    this.#suite = suite;
    this.#usage = usage;
    secrets.set(this, d);
    Object.freeze(this);
  }

  /** ECDH: the x of d times the peer's point, as wide as the field. Put it through a key derivation function. */
  sharedSecret(peer: PublicKey | Point, options?: SharedSecretOptions): Bytes {
    const { curve } = this;
    const cofactor = flagOf(optionsOf(options, ["cofactor"]).cofactor, "cofactor");
    const given = peerPoint(peer, curve);
    // The cofactor goes onto the public point, so that d is used as it is.
    const point = cofactor ? given.multiplyUnsafe(curve.h, { method: "binary" }) : given;
    const { multiplier, bytes } = internalsOf(curve);
    return secretAbscissa(multiplier.secret.plan(point.coordinates), secretOf(this), bytes);
  }

  /** ECDSA with the deterministic nonces of RFC 6979. The message is hashed here; s is the lower one, unless `lowS` is false. */
  sign(message: Message, options?: SignatureOptions): Bytes {
    return sign(this.#suite, secretOf(this), hashFor(this.#usage, "sign"), message, options);
  }

  /** As `publicKey.verify`, unless a JWK's `key_ops` lets this key sign only. */
  verify(message: Message, signature: Uint8Array | ArrayBuffer, options?: SignatureOptions): boolean {
    return verify(this.#suite, this.publicKey.point, hashFor(this.#usage, "verify"), message, signature, options);
  }

  /** A copy of d, big-endian, as wide as n. */
  toBytes(options?: NoOptions): Bytes {
    noOptions(
      options,
      "A private key's toBytes",
      "It gives the secret d; the public bytes are publicKey.point.toBytes()",
    );
    return secretOf(this).slice();
  }

  /** PKCS #8, unencrypted; or a JWK, on P-256, P-384 and P-521. */
  export(format?: "pem"): string;
  export(format: "der"): Bytes;
  export(format: "jwk"): Jwk;
  export(format?: unknown, options?: unknown): string | Bytes | Jwk {
    const remedy =
      "It writes the private key unencrypted. For SPKI use publicKey.export; to encrypt, openssl pkey -aes256";
    noOptions(options, "export", remedy);
    return exportKey(format, this.#suite, this.publicKey.point, this.#usage, secretOf(this));
  }

  toJSON(options?: NoOptions): { type: "private"; curve: string; point: string } {
    noOptions(options, "toJSON");
    return { ...this.publicKey.toJSON(), type: this.type };
  }
}

/** A new private key on one of the 15 NIST curves, from `crypto.getRandomValues`. */
export function generateKey(curve: Curve | string, options?: NoOptions): PrivateKey {
  noOptions(options, "generateKey");
  const suite = suiteOf(curve);
  const random = () => crypto.getRandomValues(new Uint8Array(suite.order.length));
  return new PrivateKey(suite, drawScalar(suite, random), {});
}

/** A writer may drop d's leading zeros. Under one random key in 2^32 has more than this many. */
const MAX_MISSING_BYTES = 4;

function checkWidth({ curve, order }: Suite, d: Uint8Array): Uint8Array {
  checkLength(d.length, "The private key");
  if (d.length >= order.length - MAX_MISSING_BYTES) return d;
  const cause = `A private key on ${curve.name} has ${order.length} bytes, and this one has ${d.length}`;
  throw new CurveError("invalid-key", `${cause}. Check the curve, and how it was decoded. Pass a small d as a bigint.`);
}

function privateKeyOf(suite: Suite, d: Uint8Array, usage: KeyUsage): PrivateKey {
  const scalar = asScalar(suite, d);
  if (scalar) return new PrivateKey(suite, scalar, usage);
  const range = `A private key on ${suite.curve.name} runs from 1 to n - 1`;
  const remedy =
    d.length > suite.order.length
      ? `It has ${d.length} bytes, not ${suite.order.length}: check its decoding, and`
      : "Check";
  throw new CurveError("invalid-key", `${range}, and this one is out of range. ${remedy} the curve.`);
}

/**
 * The private key d on one of the 15 NIST curves. Bytes are copied, and never become a BigInt.
 * @throws {CurveError} `invalid-key` unless 1 ≤ d < n, or for bytes that are more than 4 short of n's width.
 */
export function privateKey(curve: Curve | string, d: Scalar, options?: NoOptions): PrivateKey {
  noOptions(options, "privateKey");
  const suite = suiteOf(curve);
  const bytes = asBytes(d);
  if (bytes) return privateKeyOf(suite, checkWidth(suite, bytes), {});
  const value = integerOf(d, "The private key", "invalid-scalar", "a bigint, a safe integer or big-endian bytes");
  return privateKeyOf(suite, integerToBytes(value > 0n && value < suite.curve.n ? value : 0n, suite.order.length), {});
}

function publicKeyOf(suite: Suite, point: Point, usage: KeyUsage): PublicKey {
  if (point.isIdentity) throw new CurveError("invalid-key", "The identity is no public key. Ask for the key again.");
  if (point.inSubgroup()) return new PublicKey(suite, point, usage);
  const cause = `The point is on ${suite.curve.name} but outside the subgroup of order n, so no private key gives it`;
  throw new CurveError("not-in-subgroup", `${cause}. Do not use it.`);
}

/**
 * The public key with this point.
 * @throws {CurveError} `not-in-subgroup`, or `invalid-key` for the identity.
 */
export function publicKey(point: Point, options?: NoOptions): PublicKey {
  noOptions(options, "publicKey");
  const suite = suiteOf(pointOf(point).curve);
  return publicKeyOf(suite, point.to(suite.curve), {});
}

/** The key that a file holds. Its d may be short if the file has the public key to check it by. */
export function keyOf({ suite, d, points, usage = {} }: KeyParts): Key {
  if (!d) return publicKeyOf(suite, points[0] ?? suite.curve.identity, usage);
  const key = privateKeyOf(suite, points.length ? d : checkWidth(suite, d), usage);
  if (points.every((point) => point.equals(key.publicKey.point))) return key;
  throw new CurveError(
    "invalid-key",
    "The public key in the file is not that of its private key. The file is damaged.",
  );
}

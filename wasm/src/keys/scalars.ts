// Private keys and nonces, as big-endian bytes at the width of n. No function here branches on a secret's value.
//
// The nonces are those of Pornin, RFC 6979, "Deterministic Usage of the Digital Signature Algorithm (DSA) and Elliptic
// Curve Digital Signature Algorithm (ECDSA)", section 3.2.
import { hmac } from "@noble/hashes/hmac.js";
import type { CHash } from "@noble/hashes/utils.js";
import type { Domain } from "./domain.ts";

/** Copies a big-endian integer of any width to the width of n. Undefined unless it lies in [1, n). */
export function asScalar({ order }: Domain, value: Uint8Array): Uint8Array | undefined {
  const excess = Math.max(0, value.length - order.length);
  const scalar = new Uint8Array(order.length);
  scalar.set(value.subarray(excess), order.length - (value.length - excess));
  let [overflow, nonzero, borrow] = [0, 0, 0];
  for (let i = 0; i < excess; i++) overflow |= value[i] ?? 0;
  for (let i = order.length - 1; i >= 0; i--) {
    nonzero |= scalar[i] ?? 0;
    borrow = ((scalar[i] ?? 0) - (order[i] ?? 0) - borrow) >>> 31;
  }
  return borrow & (-nonzero >>> 31) & ((overflow - 1) >>> 31) ? scalar : undefined;
}

/** `bits2int` of RFC 6979: the leftmost bits of `source`, as many as n has, as an integer at the width of n. */
export function leftmostBits({ order, bits }: Domain, source: Uint8Array): Uint8Array {
  const result = new Uint8Array(order.length);
  if (source.length < order.length) {
    result.set(source, order.length - source.length);
    return result;
  }
  const shift = 8 * order.length - bits;
  for (let i = 0, pair = 0; i < result.length; i++) {
    pair = ((pair & 0xff) << 8) | (source[i] ?? 0);
    result[i] = pair >>> shift;
  }
  return result;
}

/** Rejection sampling: the first candidate in [1, n). It has no bias, and rejected candidates say nothing about it. */
export function drawScalar(domain: Domain, draw: () => Uint8Array): Uint8Array {
  for (;;) {
    const drawn = draw();
    const candidate = leftmostBits(domain, drawn);
    const scalar = asScalar(domain, candidate);
    drawn.fill(0);
    candidate.fill(0);
    if (scalar) return scalar;
  }
}

/** The RFC's HMAC_DRBG, seeded with a private key and a hash modulo n, each at the width of n. */
export class NonceStream {
  readonly #hash: CHash;
  readonly #key: Uint8Array;
  readonly #value: Uint8Array;
  readonly #width: number;
  #used = false;

  constructor(hash: CHash, d: Uint8Array, reducedHash: Uint8Array) {
    this.#hash = hash;
    this.#key = new Uint8Array(hash.outputLen);
    this.#value = new Uint8Array(hash.outputLen).fill(1);
    this.#width = d.length;
    this.#rekey(0, d, reducedHash);
    this.#rekey(1, d, reducedHash);
  }

  /** T of step h: at least as many bits as n has. */
  next(): Uint8Array {
    if (this.#used) this.#rekey(0);
    this.#used = true;
    const { length } = this.#value;
    const candidate = new Uint8Array(Math.ceil(this.#width / length) * length);
    for (let offset = 0; offset < candidate.length; offset += length) {
      this.#macInto(this.#value, []);
      candidate.set(this.#value, offset);
    }
    return candidate;
  }

  wipe(): void {
    this.#key.fill(0);
    this.#value.fill(0);
  }

  #rekey(separator: number, ...seed: Uint8Array[]): void {
    this.#macInto(this.#key, [Uint8Array.of(separator), ...seed]);
    this.#macInto(this.#value, []);
  }

  /** HMAC_K(V ‖ suffix) */
  #macInto(target: Uint8Array, suffix: readonly Uint8Array[]): void {
    const mac = hmac.create(this.#hash, this.#key).update(this.#value);
    for (const part of suffix) mac.update(part);
    mac.digestInto(target);
  }
}

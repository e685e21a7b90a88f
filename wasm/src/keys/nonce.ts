// Pornin, RFC 6979, "Deterministic Usage of the Digital Signature Algorithm (DSA) and Elliptic Curve Digital
// Signature Algorithm (ECDSA)", section 3.2.
import { hmac } from "@noble/hashes/hmac.js";
import type { CHash } from "@noble/hashes/utils.js";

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

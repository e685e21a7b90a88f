// Reads and writes the core's structures. Nothing outside this folder knows an offset.
import type { Base, Coordinates, Costs, Model } from "../types.ts";
import { type Exports, MODELS, NATURAL_BYTES } from "./layout.ts";

/** A curve as the core takes it: `curve_spec`, with zeros for what is absent. */
export interface Spec {
  readonly model: Model;
  readonly binary: boolean;
  readonly modulus: bigint;
  readonly a: bigint;
  readonly b: bigint;
  readonly parameter: bigint;
  readonly order3: Coordinates;
  readonly base: Coordinates;
  readonly n: bigint;
  readonly h: bigint;
  readonly otherRoot: boolean;
  readonly nIsPrime: boolean;
}

/** An integer, or the big-endian bytes of one that should not become a BigInt. */
export type Integer = bigint | Uint8Array;

export interface Rows {
  readonly digits: number[][];
  readonly bases: Base[];
}

const NATURAL_WORDS = NATURAL_BYTES / 8;
const RADIX_TAU = 1;

/** How far below the top of the stack a constant-time call reaches, and how long its chain gets, with room to spare. */
const SECRET_STACK_BYTES = 24 * 1024;
const SECRET_CHAIN_BYTES = 4 * 1024;

export class Memory {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly words: BigUint64Array;
  readonly ints: Int32Array;
  readonly shorts: Int16Array;
  /** The two operands and the result: three naturals each. */
  readonly p: number;
  readonly q: number;
  readonly r: number;
  readonly k: number;
  readonly l: number;
  readonly formula: number;
  readonly heap: number;
  readonly domainBytes: number;
  readonly #view: DataView;
  readonly #costs: Float64Array;
  readonly #spec: number;
  readonly #chain: number;
  readonly #stackTop: number;

  constructor(exports: Exports) {
    const { buffer } = exports.memory; // of fixed size, so the views stay valid
    this.bytes = new Uint8Array(buffer);
    this.words = new BigUint64Array(buffer);
    this.ints = new Int32Array(buffer);
    this.shorts = new Int16Array(buffer);
    this.#view = new DataView(buffer);
    const layout = exports.layout();
    this.p = this.int(layout, 0);
    this.q = this.p + 3 * NATURAL_BYTES;
    this.r = this.q + 3 * NATURAL_BYTES;
    this.k = this.int(layout, 1);
    this.l = this.int(layout, 2);
    this.#costs = new Float64Array(buffer, this.int(layout, 3), 3);
    this.#spec = this.int(layout, 4);
    this.#chain = this.int(layout, 5);
    this.formula = this.int(layout, 6);
    this.#stackTop = this.int(layout, 7);
    this.heap = this.int(layout, 8);
    this.domainBytes = this.int(layout, 9);
  }

  /** The 32-bit word at an index from an address. */
  int(address: number, index = 0): number {
    return this.ints[address / 4 + index] ?? 0;
  }

  /** Bytes up to the first zero. */
  list(address: number): number[] {
    return address ? Array.from(this.bytes.subarray(address, this.bytes.indexOf(0, address))) : [];
  }

  /** Names are ASCII but for a few symbols, and not every host has a TextDecoder. */
  text(address: number): string {
    return decodeURIComponent(this.list(address).reduce((text, byte) => `${text}%${byte.toString(16)}`, ""));
  }

  /** Writes at least `least` words of a magnitude, and returns how many. */
  #putWords(address: number, value: Integer, least: number): number {
    const start = address / 8;
    if (typeof value !== "bigint") {
      const count = Math.max(least, Math.ceil(value.length / 8));
      for (let i = 0; i < 8 * count; i++) this.bytes[address + i] = value[value.length - 1 - i] ?? 0;
      return count;
    }
    let count = 0;
    for (let rest = value; count < least || rest; rest >>= 64n) this.words[start + count++] = rest;
    return count;
  }

  #getWords(address: number, count: number): bigint {
    const start = address / 8;
    let value = 0n;
    for (let i = count - 1; i >= 0; i--) {
      if (value || this.ints[2 * (start + i)] || this.ints[2 * (start + i) + 1]) {
        value = (value << 64n) | (this.words[start + i] ?? 0n);
      }
    }
    return value;
  }

  /** For a value in [0, 2^640). */
  putNatural(address: number, index: number, value: Integer): void {
    const start = address + index * NATURAL_BYTES;
    for (let i = 2 * this.#putWords(start, value, 0); i < 2 * NATURAL_WORDS; i++) this.ints[start / 4 + i] = 0;
  }

  natural(address: number, index = 0): bigint {
    return this.#getWords(address + index * NATURAL_BYTES, NATURAL_WORDS);
  }

  /** Big-endian. */
  naturalBytes(address: number, index: number, length: number): Uint8Array<ArrayBuffer> {
    const start = address + index * NATURAL_BYTES;
    return this.bytes.slice(start, start + length).reverse();
  }

  putPoint(address: number, [x, y, z]: Coordinates): void {
    this.putNatural(address, 0, x);
    this.putNatural(address, 1, y);
    this.putNatural(address, 2, z);
  }

  point(address: number): Coordinates {
    return [this.natural(address, 0), this.natural(address, 1), this.natural(address, 2)];
  }

  /** For up to MAX_SCALAR_BITS. Padding to `words` hides the length of a secret from the core. */
  putScalar(address: number, value: Integer, words = 0): void {
    const negative = typeof value === "bigint" && value < 0n;
    this.ints[address / 4] = 2 * this.#putWords(address + 8, negative ? -value : value, words);
    this.ints[address / 4 + 1] = Number(negative);
  }

  /** Halving the limbs again and again keeps a long integer from costing the square of its length. */
  #magnitude(address: number, count: number): bigint {
    if (count === 2) return this.#view.getBigUint64(address, true);
    if (count < 2) return count ? BigInt(this.#view.getUint32(address, true)) : 0n;
    const low = 2 * Math.ceil(count / 4);
    return (this.#magnitude(address + 4 * low, count - low) << BigInt(32 * low)) | this.#magnitude(address, low);
  }

  #limbs(address: number, count: number, negative: boolean): bigint {
    const magnitude = this.#magnitude(address, count);
    return negative ? -magnitude : magnitude;
  }

  scalar(address: number): bigint {
    return this.#limbs(address + 8, this.int(address), this.int(address, 1) !== 0);
  }

  /** A `packed_int`; the address 0 is 0. */
  packed(address: number): bigint {
    return address ? this.#limbs(address + 4, Math.abs(this.int(address)), this.int(address) < 0) : 0n;
  }

  putCosts({ double, triple, add }: Costs): void {
    this.#costs.set([double, triple, add]);
  }

  putSpec(spec: Spec): void {
    const naturals = [spec.modulus, spec.a, spec.b, spec.parameter, ...spec.order3, ...spec.base, spec.n, spec.h];
    for (const [index, value] of naturals.entries()) this.putNatural(this.#spec, index, value);
    const flags = [MODELS.indexOf(spec.model), spec.binary, spec.otherRoot, spec.nIsPrime].map(Number);
    this.ints.set(flags, (this.#spec + naturals.length * NATURAL_BYTES) / 4);
  }

  /** What `curve_define` has filled in. */
  completedSpec(spec: Spec): Spec {
    return {
      ...spec,
      base: this.point(this.#spec + 7 * NATURAL_BYTES),
      n: this.natural(this.#spec, 10),
      h: this.natural(this.#spec, 11),
      nIsPrime: this.int(this.#spec + 12 * NATURAL_BYTES, 3) !== 0,
    };
  }

  chain(): Rows {
    const first = (this.#chain + 8) / 2;
    const part = (offset: number): number[] => {
      const values: number[] = [];
      for (let i = 0, length = this.int(this.#chain); i < length; i++)
        values.push(this.shorts[first + 3 * i + offset] ?? 0);
      return values;
    };
    return {
      digits: Array.from({ length: this.int(this.#chain, 1) }, (_, row) => part(row)),
      bases: part(2).map((radix) => (radix === RADIX_TAU ? "tau" : radix === 2 ? 2 : 3)),
    };
  }

  /** For one row of at most MAX_COLUMNS digits. */
  putChain(digits: readonly number[], bases: readonly (2 | 3)[]): void {
    this.ints.set([digits.length, 1], this.#chain / 4);
    for (const [i, digit] of digits.entries())
      this.shorts.set([digit, 0, bases[i] ?? 2], (this.#chain + 8) / 2 + 3 * i);
  }

  /** Clears every place that a constant-time call leaves secrets in. Once it has returned, that includes its stack. */
  wipe(): void {
    this.bytes.fill(0, this.p, this.l);
    this.bytes.fill(0, this.#chain, this.#chain + SECRET_CHAIN_BYTES);
    this.bytes.fill(0, this.#stackTop - SECRET_STACK_BYTES, this.#stackTop);
  }
}

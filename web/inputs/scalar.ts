import { type Curve, parseInteger } from "scalarscope";
import { attempt, InputError } from "../state/attempt.ts";
import type { Parser } from "../state/query.ts";
import { bitLength, decimal, plural, shorten, signed } from "../text/format.ts";
import { evaluate } from "./expression.ts";
import { refusePrivateKey } from "./secrets.ts";

export const MOST_SCALAR_BITS = 8192;

const NOTATIONS: Readonly<Record<number, string>> = { 2: "binary", 8: "octal", 10: "decimal", 16: "hex" };

export interface ReadInteger {
  readonly value: bigint;
  /** How the text was understood: "decimal", "hex", "an expression" and so on. */
  readonly notation: string;
}

function namesOn(curve: Curve | undefined): Map<string, bigint> {
  if (!curve) return new Map();
  const names = new Map(Object.entries({ n: curve.n, h: curve.h }));
  return curve.field.kind === "prime" ? names.set("p", curve.field.p) : names;
}

function readWord(word: string, names: ReadonlyMap<string, bigint>): bigint {
  const named = names.get(word);
  if (named !== undefined) return named;
  // On its own 2n is JavaScript's way to write 2, but in an expression it looks like twice n.
  if (/^\d+n$/.test(word)) throw new InputError(`Write ${shorten(word.slice(0, -1))}*n for a multiple of n.`);
  if (/^[g-z]/i.test(word)) {
    const known = names.size > 0 ? ` The names that you can use are ${[...names.keys()].join(", ")}.` : "";
    throw new InputError(`“${shorten(word)}” is not a number.${known}`);
  }
  return parseInteger(word).value;
}

/** An integer as `parseInteger` reads it, or else an expression, in which `n`, `h` and `p` are those of `curve`. */
export function readInteger(text: string, curve?: Curve, mostBits = MOST_SCALAR_BITS): ReadInteger {
  refusePrivateKey(text);
  const names = namesOn(curve);
  const plain = attempt(() => parseInteger(text));
  const isExpression = names.has(text.trim()) || /[-−–+*×·/^()]/.test(text);
  if (plain.problem !== undefined && !isExpression) throw new InputError(plain.problem);

  const read = plain.value
    ? { value: plain.value.value, notation: NOTATIONS[plain.value.radix] ?? `base ${plain.value.radix}` }
    : { value: evaluate(text, (word) => readWord(word, names)), notation: "an expression" };
  const bits = bitLength(read.value);
  if (bits > mostBits) throw new InputError(`That has ${decimal(bits)} bits; the most here is ${decimal(mostBits)}.`);
  return read;
}

/** How `readInteger` reads a text, as "read as hex: 703, 10 bits". */
export function describeInteger(text: string, curve?: Curve, mostBits?: number): string {
  const { value, notation } = readInteger(text, curve, mostBits);
  // `parseInteger` takes 2n for JavaScript's 2, which beside a curve of order n may surprise.
  if (curve && /^\s*[-−]?\d{1,3}n\s*$/.test(text))
    return `read as ${signed(value)}; for a multiple of n, write ${value}*n`;
  const echo = text === String(value) ? "," : `: ${shorten(signed(value), 11)},`;
  return `read as ${notation}${echo} ${plural(bitLength(value), "bit")}`;
}

export const scalarOn =
  (curve?: Curve, mostBits?: number): Parser<bigint> =>
  (text) =>
    readInteger(text, curve, mostBits).value;

/** A uniformly random integer of exactly `bits` bits. */
export function randomScalar(bits: number): bigint {
  const words = crypto.getRandomValues(new BigUint64Array(Math.ceil(bits / 64)));
  const random = words.reduce((value, word) => (value << 64n) | word, 0n);
  return BigInt.asUintN(bits, random) | (1n << BigInt(bits - 1));
}

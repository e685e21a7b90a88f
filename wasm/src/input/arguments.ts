// Checks of types and sizes at the door. The mathematics is checked by the core.

import { MAX_SCALAR_BITS } from "../binding/generated.ts";
import type { Integer } from "../binding/memory.ts";
import { asBytes, bytesToInteger, checkLength } from "../bytes.ts";
import { CurveError, type ErrorCode, kindOf, quoted } from "../errors.ts";

const NO_OPTIONS = Object.freeze({});

const isPlain = (value: unknown): value is object => Object.prototype.toString.call(value) === "[object Object]";

/** An options object, in which a misspelt key is an error. */
export function optionsOf<Key extends string>(
  options: unknown,
  keys: readonly Key[],
  code: ErrorCode = "invalid-option",
): Partial<Record<Key, unknown>> {
  if (options === undefined) return NO_OPTIONS;
  if (!isPlain(options)) {
    throw new CurveError(code, `Expected an object such as { ${keys.join(", ")} }, not ${kindOf(options)}.`);
  }
  for (const key in options) {
    if (!keys.includes(key as Key)) {
      throw new CurveError("invalid-option", `Unknown option ${quoted(key)}. Here there are: ${keys.join(", ")}.`);
    }
  }
  return options as Partial<Record<Key, unknown>>;
}

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** Like {@link optionsOf}, for a call that may be given to `map`: an argument that is no object is passed over. */
export const optionsIn = <Key extends string>(options: unknown, keys: readonly Key[]): Partial<Record<Key, unknown>> =>
  isObject(options) ? optionsOf(options, keys) : NO_OPTIONS;

/** The call has no options. This parameter is there to refuse them, and takes only the index that `map` passes. */
export type NoOptions = number;

/**
 * For the argument after a call's last. An object there asks for something that the call would not do; anything else
 * is passed over, as `map` passes an index.
 */
export function noOptions(options: unknown, call: string, remedy = "Leave them out"): void {
  if (!isObject(options)) return;
  // An instance of a class may have its options as getters, which are no keys.
  const isLiteral = isPlain(options) && !Object.getPrototypeOf(Object.getPrototypeOf(options) ?? Object.prototype);
  const [key] = isLiteral ? Object.keys(options) : [];
  if (isLiteral && key === undefined) return;
  throw new CurveError(
    "invalid-option",
    `${call} takes no options${key ? `, such as ${quoted(key)}` : ""}. ${remedy}.`,
  );
}

export function flagOf(value: unknown, name: string, fallback = false): boolean {
  if (value === undefined || typeof value === "boolean") return value ?? fallback;
  throw new CurveError("invalid-option", `${name} must be true or false, not ${kindOf(value)}.`);
}

/** One of a few names; the first is the default. */
export function oneOf<Name extends string>(value: unknown, name: string, names: readonly [Name, ...Name[]]): Name {
  if (value === undefined) return names[0];
  if (names.includes(value as Name)) return value as Name;
  throw new CurveError("invalid-option", `${name} cannot be ${quoted(value)}. Use one of: ${names.join(", ")}.`);
}

/** A bigint, or a Number that is exact. */
export function integerOf(
  value: unknown,
  name: string,
  code: ErrorCode,
  accepted = "a bigint or a safe integer",
): bigint {
  if (typeof value === "bigint") return value;
  if (typeof value === "number") {
    if (Number.isSafeInteger(value)) return BigInt(value);
    const fault = Number.isInteger(value) ? "too large for a Number, which has lost digits of it" : "not an integer";
    throw new CurveError(code, `${name} is ${fault}. Pass a bigint, as in 703n.`);
  }
  const hint = typeof value === "string" ? " Read text with parseInteger(text).value." : "";
  throw new CurveError(code, `${name} must be ${accepted}, not ${kindOf(value)}.${hint}`);
}

const bounds = new Map<number, readonly [bigint, bigint]>();

function checkSize(k: bigint, bits: number, method: string): bigint {
  let range = bounds.get(bits);
  if (!range) {
    range = [-(1n << BigInt(bits)), 1n << BigInt(bits)];
    bounds.set(bits, range);
  }
  if (k > range[0] && k < range[1]) return k;
  const subject = bits < MAX_SCALAR_BITS ? `${method} takes scalars of` : "A scalar may have";
  throw new CurveError("too-large", `${subject} at most ${bits} bits. Reduce it modulo the group's order first.`);
}

/** What limits a scalar: a method's own number of bits, or 0. */
interface Limit {
  readonly name: string;
  readonly maxBits: number;
}

export function scalarOf(value: unknown, { name, maxBits }: Limit): bigint {
  const bytes = typeof value === "object" ? asBytes(value) : undefined;
  if (bytes) checkLength(bytes.length, "The scalar");
  if (bytes?.length === 0) {
    const cause = "The scalar is empty, as when a decoder of hex or base64 has failed";
    throw new CurveError("invalid-scalar", `${cause}. Check its text; for zero, pass 0n.`);
  }
  const accepted = "a bigint, a safe integer or big-endian bytes";
  const k = bytes ? bytesToInteger(bytes) : integerOf(value, "The scalar", "invalid-scalar", accepted);
  return checkSize(k, maxBits || MAX_SCALAR_BITS, name);
}

/** Like {@link scalarOf}, but bytes stay bytes: the time that BigInt takes depends on the value. */
export function secretOf(value: unknown, limit: Limit): Integer {
  const bytes = typeof value === "object" ? asBytes(value) : undefined;
  return bytes?.length && bytes.length <= MAX_SCALAR_BITS / 8 ? bytes : scalarOf(value, limit);
}

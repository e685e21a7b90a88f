import { bitLength, decimal, magnitude, shorten } from "../format.ts";
import { InputError } from "../query.ts";
import { parse } from "./expression.peggy";

/** Room for a difference of two huge powers, while every operation stays instant. */
const WORKING_BITS = 16_384;
/** The parser recurses at each sign and bracket. */
const MOST_SYMBOLS = 400;

const tooLarge = () => new InputError(`That passes ${decimal(WORKING_BITS)} bits along the way. Use smaller numbers.`);

function bounded(value: bigint): bigint {
  if (bitLength(value) > WORKING_BITS) throw tooLarge();
  return value;
}

function power(base: bigint, exponent: bigint): bigint {
  if (exponent < 0n) throw new InputError("A negative power is not a whole number.");
  if (magnitude(base) <= 1n && exponent > 0n) return exponent % 2n === 0n ? base * base : base;
  if (BigInt(bitLength(base) - 1) * exponent > WORKING_BITS) throw tooLarge();
  return bounded(base ** exponent);
}

function quotient(dividend: bigint, divisor: bigint): bigint {
  if (divisor === 0n) throw new InputError("That divides by zero.");
  if (dividend % divisor !== 0n) throw new InputError("That division leaves a remainder.");
  return dividend / divisor;
}

const OPERATIONS = {
  "+": (a: bigint, b: bigint) => a + b,
  "-": (a: bigint, b: bigint) => a - b,
  "*": (a: bigint, b: bigint) => bounded(a * b),
  "/": quotient,
  "^": power,
};

/** What the grammar in expression.peggy calls, in the order of the text. */
interface Semantics<Value> {
  readonly word: (word: string) => Value;
  readonly negate: (operand: Value) => Value;
  readonly apply: (operator: keyof typeof OPERATIONS, left: Value, right: Value) => Value;
  readonly expected: (what: string, found: string) => never;
}

/** The value of integer arithmetic with `+ - * / ^` and brackets. `word` gives the value of each number or name. */
export function evaluate(text: string, word: (word: string) => bigint): bigint {
  if (text.replace(/[\w\s,.']/g, "").length > MOST_SYMBOLS) throw new InputError("That expression is too long.");
  return parse(text, {
    word,
    negate: (operand) => -operand,
    apply: (operator, left, right) => OPERATIONS[operator](left, right),
    expected(what, found) {
      throw new InputError(`Expected ${what} ${found ? `before “${shorten(found)}”` : "at the end"}.`);
    },
  } satisfies Semantics<bigint>) as bigint;
}

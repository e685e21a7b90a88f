import { bitLength, decimal, magnitude, shorten } from "../format.ts";
import { InputError } from "../query.ts";

/** Room for a difference of two huge powers, while every operation stays instant. */
const WORKING_BITS = 16_384;
const MOST_TOKENS = 400;
const SPELLINGS: Readonly<Record<string, string>> = { "**": "^", "×": "*", "·": "*", "−": "-", "–": "-" };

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

/**
 * The value of integer arithmetic with `+ - * / ^` and brackets, with precedence as on paper: -2^2 is -4.
 * `readWord` gives the value of each number or name.
 */
export function evaluate(text: string, readWord: (word: string) => bigint): bigint {
  const tokens = (text.match(/\w[\w,.']*|\*\*|\S/gu) ?? []).map((token) =>
    /^\w/.test(token) ? token : (SPELLINGS[token] ?? token),
  );
  if (tokens.length > MOST_TOKENS) throw new InputError("That expression is too long.");
  let position = 0;

  function take(token: string): boolean {
    if (tokens[position] !== token) return false;
    position += 1;
    return true;
  }

  function expected(what: string): InputError {
    const found = tokens[position];
    return new InputError(`Expected ${what} ${found === undefined ? "at the end" : `before “${shorten(found)}”`}.`);
  }

  function atom(): bigint {
    if (take("(")) {
      const value = sum();
      if (!take(")")) throw expected("a closing bracket");
      return value;
    }
    const word = tokens[position];
    if (word === undefined || !/^\w/.test(word)) throw expected("a number");
    position += 1;
    return readWord(word);
  }

  function factor(): bigint {
    if (take("-")) return -factor();
    if (take("+")) return factor();
    const base = atom();
    return take("^") ? power(base, factor()) : base;
  }

  function product(): bigint {
    for (let value = factor(); ; ) {
      if (take("*")) value = bounded(value * factor());
      else if (take("/")) value = quotient(value, factor());
      else return value;
    }
  }

  function sum(): bigint {
    for (let value = product(); ; ) {
      if (take("+")) value += product();
      else if (take("-")) value -= product();
      else return value;
    }
  }

  const value = sum();
  if (position < tokens.length) throw expected("one of + − * / ^");
  return value;
}

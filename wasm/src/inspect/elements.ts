// Field arithmetic for formulas that the core does not contain, such as a paper's misprints.
import type { Field } from "../types.ts";
import { callKernel, type FieldOperation } from "./field.ts";

/** The operations of a field, on elements as the library writes them. Each step is one call of the core's kernel. */
export function arithmeticOf(field: Field) {
  const binary = field.kind === "binary";
  const kernel = { binary, modulus: binary ? field.poly : field.p, multiplier: "fastest" } as const;
  const call = (operation: FieldOperation, ...operands: bigint[]): bigint =>
    callKernel(kernel, operation, { operands }).a;

  const mul = (...factors: bigint[]): bigint => factors.reduce((product, factor) => call("M", product, factor));
  const sqr = (a: bigint): bigint => call("S", a);
  return {
    add: (...terms: bigint[]): bigint => terms.reduce((sum, term) => call("add", sum, term)),
    sub: (a: bigint, b: bigint): bigint => call("sub", a, b),
    mul,
    sqr,
    /** Like the core's own, it gives 0 for a divisor of 0. */
    div: (a: bigint, b: bigint): bigint => mul(a, call("I", b)),
    pow: (a: bigint, exponent: bigint): bigint =>
      [...exponent.toString(2)].reduce((power, bit) => (bit === "1" ? mul(sqr(power), a) : sqr(power)), 1n),
  };
}

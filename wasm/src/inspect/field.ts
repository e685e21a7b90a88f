import { withCore } from "../binding/instance.ts";
import type { Curve } from "../curves/curve.ts";
import { internalsOf } from "../curves/internals.ts";

const OPERATIONS = [
  "M",
  "m",
  "S",
  "I",
  "mulSub",
  "mulPair",
  "sqrN",
  "add",
  "sub",
  "linear",
  "isZero",
  "store",
  "sqrt",
  "trace",
  "solve",
  "mulSubSqr",
  "halfLinear",
] as const;
const MULTIPLIERS = ["fastest", "table-free", "run-time"] as const;

export type FieldOperation = (typeof OPERATIONS)[number];
export type TimedOperation = "M" | "m" | "S" | "I";
export type Multiplier = (typeof MULTIPLIERS)[number];

export interface Kernel {
  readonly binary: boolean;
  readonly modulus: bigint;
  readonly multiplier: Multiplier;
}

export interface FieldCall {
  /** a, b, c and d of `field_run` in wasm/lab.c. */
  readonly operands: readonly bigint[];
  /** The coefficients of `linear`; the count of `sqrN`. */
  readonly i?: number;
  readonly j?: number;
  readonly times?: number;
  /** Whether operands and results are the kernel's own limbs, as 64-bit words. */
  readonly raw?: boolean;
}

const opened = new WeakMap<object, string>();

/** One operation of one kernel. */
export function callKernel(
  kernel: Kernel,
  operation: FieldOperation,
  call: FieldCall,
): { a: bigint; c: bigint; answer: number } {
  const { operands, i = 0, j = 0, times = 1, raw = false } = call;
  return withCore(({ exports, memory }) => {
    const key = [kernel.binary, kernel.modulus, kernel.multiplier].join();
    if (opened.get(memory) !== key) {
      memory.putNatural(memory.p, 0, kernel.modulus);
      exports.field_open(Number(kernel.binary), MULTIPLIERS.indexOf(kernel.multiplier));
      opened.set(memory, key);
    }
    for (let index = 0; index < 4; index++) memory.putNatural(memory.p, index, operands[index] ?? 0n);
    const answer = exports.field_run(OPERATIONS.indexOf(operation), i, j, times, Number(raw));
    return { a: memory.natural(memory.r, 0), c: memory.natural(memory.r, 1), answer };
  });
}

/** Runs `count` operations in the curve's field, each on the result of the last, for the caller to time. */
export function runField(
  curve: Curve,
  operation: FieldOperation,
  count: number,
  multiplier: Multiplier = "fastest",
): void {
  const { binary, modulus, base } = internalsOf(curve).spec;
  const [x, y] = base;
  callKernel({ binary, modulus, multiplier }, operation, {
    operands: [x || 1n, y || 1n, y, x],
    i: 3,
    j: -1,
    times: count,
  });
}

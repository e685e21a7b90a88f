import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { callKernel } from "../../wasm/src/binding/inspect.ts";
import { binaryField, primeField } from "../reference/field.ts";

const poly = (...exponents) => exponents.reduce((sum, exponent) => sum | (1n << BigInt(exponent)), 0n);

const NIST_PRIMES = {
  192: 2n ** 192n - 2n ** 64n - 1n,
  224: 2n ** 224n - 2n ** 96n + 1n,
  256: 2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n,
  384: 2n ** 384n - 2n ** 128n - 2n ** 96n + 2n ** 32n - 1n,
  521: 2n ** 521n - 1n,
};
const OTHER_PRIMES = [3n, 97n, 2n ** 32n - 5n, 2n ** 32n + 15n, 2n ** 64n - 59n, 2n ** 255n - 19n, 2n ** 576n - 789n];
const STANDARD_POLYS = [
  [163, 7, 6, 3, 0],
  [191, 9, 0],
  [233, 74, 0],
  [283, 12, 7, 5, 0],
  [409, 87, 0],
  [571, 10, 5, 2, 0],
];
// Degrees at the edges of words, blocks and vectors, even and odd, with short and long tails.
const OTHER_POLYS = [
  [1, 0],
  [2, 1, 0],
  [7, 1, 0],
  [8, 4, 3, 1, 0],
  [63, 62, 0],
  [64, 4, 3, 1, 0],
  [120, 4, 3, 1, 0],
  [127, 126, 0],
  [128, 7, 2, 1, 0],
  [239, 158, 0],
  [256, 10, 5, 2, 0],
  [576, 13, 4, 3, 0],
];

const kernel = (binary, modulus, multiplier) => ({
  binary,
  modulus,
  multiplier,
  name: `${modulus.toString(2).length - +binary} bits, ${binary ? "binary" : "prime"}, ${multiplier}`,
});
const KERNELS = [
  ...Object.values(NIST_PRIMES).flatMap((p) =>
    ["fastest", "run-time"].map((multiplier) => kernel(false, p, multiplier)),
  ),
  ...OTHER_PRIMES.map((p) => kernel(false, p, "fastest")),
  ...STANDARD_POLYS.flatMap((terms) =>
    ["fastest", "table-free", "run-time"].map((multiplier) => kernel(true, poly(...terms), multiplier)),
  ),
  ...OTHER_POLYS.map((terms) => kernel(true, poly(...terms), "fastest")),
];

/** Any element; or one made of long runs of ones and zeros, which is where carries go wrong. */
function elements(size) {
  const bits = size.toString(2).length;
  const runs = fc
    .array(fc.integer({ min: 0, max: bits }), { maxLength: 5 })
    .map((ends) => ends.reduce((x, end) => x ^ ((1n << BigInt(end)) - 1n), 0n) % size);
  return fc.oneof(
    fc.bigInt({ min: 0n, max: size - 1n }),
    runs,
    runs.map((x) => size - 1n - x),
  );
}

const coefficient = fc.integer({ min: -32, max: 32 });

describe.each(KERNELS)("$name", (kernel) => {
  const F = (kernel.binary ? binaryField : primeField)(kernel.modulus);
  const run = (operation, operands, more = {}) => callKernel(kernel, operation, { operands, ...more });
  const element = elements(F.size);
  const check = (numRuns, ...rest) =>
    fc.assert(fc.property(...(rest as Parameters<typeof fc.property>)), { seed: 703, numRuns });

  test("products and sums", () =>
    check(60, element, element, element, element, coefficient, coefficient, (a, b, c, d, i, j) => {
      const ab = F.mul(a, b);
      const linear = F.add(F.mul(F.of(i), a), F.mul(F.of(j), b));
      const found = ["mul", "mulFixed", "sqr", "mulSub", "mulSubSqr", "add", "sub", "linear"].map(
        (operation) => run(operation, [a, b, c, d], { i, j }).a,
      );
      expect(found).toEqual([
        ab,
        ab,
        F.sqr(a),
        F.sub(ab, F.mul(c, d)),
        F.sub(ab, F.sqr(c)),
        F.add(a, b),
        F.sub(a, b),
        linear,
      ]);
      expect(run("mulPair", [a, b, c])).toMatchObject({ a: ab, c: F.mul(c, b) });
      expect(run("isZero", [a]).answer).toBe(a ? 0 : 3);
      if (!kernel.binary) expect(F.mul(2n, run("halfLinear", [a, b], { i, j }).a)).toBe(linear);
    }));

  test("inverses", () => {
    expect(run("inv", [0n]).a).toBe(0n);
    check(40, element.filter(Boolean), (a) => F.mul(a, run("inv", [a]).a) === 1n);
  });

  test("runs of squarings, and roots", () =>
    check(6, element, fc.integer({ min: 0, max: 300 }), (a, i) => {
      expect(run("sqrN", [a], { i }).a).toBe(Array.from({ length: i }).reduce(F.sqr, a));
      expect([a, F.neg(a)]).toContain(run("sqrt", [F.sqr(a)]).a);
      if (kernel.binary) {
        const trace = Number(F.trace(a));
        expect([run("trace", [a]).answer, run("solve", [a]).answer]).toEqual([trace, 1 - trace]);
        expect(run("solve", [F.sqr(a) ^ a]).a).toBe(a & ~1n);
      } else {
        expect(run("sqrt", [a]).answer).toBe(Number(F.pow(a, (F.size - 1n) / 2n) <= 1n));
      }
    }));
});

// The invariant of core/field/fp52.h, tried at its edges on the kernel's own limbs.
describe.each(Object.entries(NIST_PRIMES))("the limbs of P-%s at their extremes", (size, p) => {
  const F = primeField(p);
  const bits = BigInt(size);
  const count = size === "521" ? 10 : Math.ceil(Number(size) / 52);
  const topLimit = 1n << (bits + 1n - 52n * BigInt(count - 1));
  const overR = size === "521" ? 2n : F.inv(F.of(1n << (52n * BigInt(count))));

  const pack = (limbs) => limbs.reduceRight((sum, limb) => (sum << 64n) | BigInt.asUintN(64, limb), 0n);
  const unpack = (words) => Array.from({ length: count }, (_, i) => BigInt.asIntN(64, words >> BigInt(64 * i)));
  const integer = (limbs: bigint[]) => limbs.reduceRight((sum, limb) => (sum << 52n) + limb, 0n);
  const run = (operation, operands, more = {}) =>
    callKernel({ binary: false, modulus: p, multiplier: "fastest" }, operation, {
      operands: operands.map(pack),
      raw: true,
      ...more,
    });

  const edge = fc.constantFrom(-256n, -1n, 0n, 2n ** 52n - 1n, 2n ** 52n + 255n);
  const top = fc.oneof(
    fc.constantFrom(1n - topLimit, 0n, topLimit - 2n),
    fc.bigInt({ min: 1n - topLimit, max: topLimit - 2n }),
  );
  const lower = fc.oneof(
    edge.map((limb) => Array(count - 1).fill(limb)),
    fc.array(fc.oneof(edge, fc.bigInt({ min: 0n, max: 2n ** 52n })), { minLength: count - 1, maxLength: count - 1 }),
  );
  const element = fc.tuple(lower, top).map(([low, high]) => [...low, high]);
  const extreme = fc.constantFrom(-32, -1, 0, 1, 32);

  test("give right results that keep the invariant", () =>
    fc.assert(
      fc.property(fc.tuple(element, element, element, element), extreme, extreme, (operands, i, j) => {
        const [a, b, c, d] = operands.map(integer);
        const linear = BigInt(i) * a + BigInt(j) * b;
        const expected = {
          mul: a * b * overR,
          sqr: a * a * overR,
          mulSub: (a * b - c * d) * overR,
          mulSubSqr: (a * b - c * c) * overR,
          add: a + b,
          sub: a - b,
          linear,
          halfLinear: (linear * (p + 1n)) / 2n,
        };
        for (const [operation, value] of Object.entries(expected)) {
          const limbs = unpack(run(operation, operands, { i, j }).a);
          const whole = integer(limbs);
          const kept =
            limbs.slice(0, -1).every((limb) => limb >= -256n && limb < 2n ** 52n + 256n) &&
            (whole < 0n ? -whole : whole) < 2n << bits;
          expect([operation, F.of(whole), kept]).toEqual([operation, F.of(value), true]);
        }
        expect(run("store", operands).a).toBe(F.of(a * overR));
      }),
      { seed: 703, numRuns: 1500 },
    ));

  test("know every form of zero, and its neighbours", () => {
    for (const value of [-2n, -1n, 0n, 1n, 2n].flatMap((j) => [
      j * p,
      j * p + 1n,
      j * p - (1n << 52n),
      j * p + (1n << (bits - 9n)),
    ])) {
      if (value >= 2n << bits || value <= -(2n << bits)) continue;
      const limbs = Array.from({ length: count }, (_, i) =>
        i < count - 1 ? BigInt.asUintN(52, value >> BigInt(52 * i)) : value >> BigInt(52 * i),
      );
      expect(run("isZero", [limbs]).answer).toBe(value % p ? 0 : 3);
      expect(run("store", [limbs]).a).toBe(F.of(value * overR));
    }
  });
});

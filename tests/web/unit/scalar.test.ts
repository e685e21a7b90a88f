import fc from "fast-check";
import { curve } from "scalarscope";
import { describe, expect, test } from "vitest";
import { spellBases } from "../../../web/model/input/notation.ts";
import { describeInteger, randomScalar, readInteger, scalarOn } from "../../../web/model/input/scalar.ts";
import { attempt } from "../../../web/model/query.ts";

const P256 = curve("P-256");
const read = (text: string) => readInteger(text, P256).value;

describe("a scalar's text", () => {
  test.each([
    ["703", 703n],
    ["0x2bf", 703n],
    ["1,225", 1225n],
    ["−5", -5n],
    ["2^160 - 47", 2n ** 160n - 47n],
    ["2**8 × 3", 768n],
    ["-2^2", -4n],
    ["(-2)^2", 4n],
    ["2^3^2", 512n],
    ["10 - 3 - 2", 5n],
    ["1 + 2*3", 7n],
    ["0xff + 0b11", 258n],
    ["n", P256.n],
    ["(n - 1)/2", (P256.n - 1n) / 2n],
    ["p - (2^256 - 2^224 + 2^192 + 2^96)", -1n],
    ["(-1)^(2^100 + 1)", -1n],
    ["0^0", 1n],
    ["1011010_2", 90n],
    ["11010₂", 26n],
    ["(1011 0101)₂", 181n],
    ["-1021_3", -34n],
    ["2bf_{16} + 17_8", 718n],
    ["1_000", 1000n],
    ["12_34_10", 123410n],
    ["0xff_16", 0xff16n],
  ])("%s", (text, value) => expect(read(text)).toBe(value));

  test.each([
    ["2^", /Expected a number at the end/],
    ["(1 + 2", /closing bracket/],
    ["1 + 2)", /before “\)”/],
    ["7/2", /remainder/],
    ["1/0", /by zero/],
    ["2^-1", /negative power/],
    ["2n - 1", /2\*n/],
    ["q + 1", /names that you can use are n, h, p/],
    ["constructor + 1", /./],
    ["9^9^9^9", /bits along the way/],
    ["1021_2", /2 is not a digit in base 2/],
    ["(3, 7)", /^That is a point/],
    ["(1:2:1)", /^That is a point/],
    ["banana", /^“banana” is not a number/],
    ["5G", /^“5G” is not a number/],
    ["1 + five", /^“five” is not a number/],
    ["0x2bg", /not a hex digit/],
    ["2^8192", /8,193 bits/],
    [`${"(".repeat(5000)}1`, /too long/],
  ])("refuses %.20s with a reason", (text, reason) => expect(attempt(() => read(text)).problem).toMatch(reason));

  test("either has a value or a reason, whatever is typed", () => {
    const keystrokes = fc.string({ unit: fc.constantFrom(..."0129xn+-*/^() ,.e"), maxLength: 14 });
    fc.assert(
      fc.property(keystrokes, (text) => {
        const { value, problem } = attempt(() => read(text));
        expect(typeof value === "bigint" || !!problem).toBe(true);
      }),
      { seed: 703, numRuns: 2000 },
    );
  });

  test("keeps its value in a link, where _ has always only grouped digits", () => {
    expect(scalarOn()("1011010_2")).toBe(10110102n);
    expect(describeInteger("1011010_2")).toBe("read as decimal: 10110102, 24 bits");
    fc.assert(
      fc.property(fc.bigInt({ min: 1n, max: 2n ** 80n }), fc.integer({ min: 2, max: 16 }), (k, base) => {
        expect(scalarOn()(spellBases(`${k.toString(base)}_{${base}}`))).toBe(k);
      }),
      { seed: 703 },
    );
    expect(describeInteger(spellBases("1021₃"), undefined, undefined, "1021₃")).toBe("read as base 3: 34, 6 bits");
  });

  test("says how it was read", () => {
    expect(describeInteger("703")).toBe("read as decimal, 10 bits");
    expect(describeInteger("2bf")).toBe("read as hex: 703, 10 bits");
    expect(describeInteger("1 - 2")).toBe("read as an expression: −1, 1 bit");
    expect(describeInteger("2^4 – 7")).toBe("read as an expression: 9, 4 bits");
    expect(describeInteger("2n", curve("P-256"))).toBe("read as 2; for a multiple of n, write 2*n");
  });
});

test.each([1, 8, 63, 64, 65, 571])("a random scalar of %i bits has exactly that many", (bits) => {
  for (let trial = 0; trial < 20; trial++) expect(randomScalar(bits).toString(2)).toHaveLength(bits);
});

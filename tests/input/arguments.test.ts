import { runInNewContext } from "node:vm";
import { curve, defineCurve, init, recode, trace, tracePair } from "scalarscope";
import { describe, expect, test } from "vitest";
import { withCore } from "../../wasm/src/binding/instance.ts";
import { expectError, opensslMultiple } from "../support/curves.ts";

const E = curve("K-163");
const { G } = E;
const table = G.precompute();

/** Every place that takes a scalar, as a function that gives kG. */
const TAKERS: Record<string, (k: never) => { toHex(): string }> = {
  multiply: (k) => G.multiply(k),
  multiplyUnsafe: (k) => G.multiplyUnsafe(k),
  "a table": (k) => table.multiplyUnsafe(k),
  "mulAddUnsafe's k": (k) => G.mulAddUnsafe(k, G, 0),
  "mulAddUnsafe's l": (k) => G.mulAddUnsafe(0, G, k),
  trace: (k) => trace(G, k).result,
  tracePair: (k) => tracePair(G, 0, G, k).result,
  recode: (k) => G.multiply(BigInt(`0b0${recode(k, { method: "binary" }).digits.reverse().join("")}`)),
};

describe.each(Object.entries(TAKERS))("the scalar of %s", (_, take) => {
  test("is a bigint, a safe integer, or big-endian bytes from any realm", () => {
    const bytes = Uint8Array.of(2, 0xbf);
    const foreign = runInNewContext("Uint8Array.of(2, 0xbf)");
    const padded = Uint8Array.from([...new Uint8Array(2000), ...bytes]);
    const inside = Uint8Array.of(9, 2, 0xbf, 9).subarray(1, 3);
    for (const k of [703n, 703, bytes, bytes.buffer, Buffer.from(bytes), foreign, foreign.buffer, padded, inside]) {
      expect(take(k as never).toHex()).toBe(opensslMultiple("K-163", 703n));
    }
    expect(take(Number.MAX_SAFE_INTEGER as never).toHex()).toBe(opensslMultiple("K-163", 2n ** 53n - 1n));
    expect([-0, Uint8Array.of(0)].map((k) => take(k as never).toHex())).toEqual(["00", "00"]);
  });

  test("is nothing else", () => {
    const detached = Uint8Array.of(7);
    structuredClone(detached, { transfer: [detached.buffer] });
    const poser = { [Symbol.toStringTag]: "ArrayBuffer", byteLength: 1 };
    const others = [
      1.5,
      2 ** 53,
      Number.NaN,
      Number.POSITIVE_INFINITY,
      null,
      undefined,
      true,
      [7],
      { valueOf: () => 7 },
    ];
    for (const k of [...others, Uint16Array.of(7), Symbol("7"), G, detached, poser]) {
      expectError(() => take(k as never), "invalid-scalar");
    }
    for (const empty of [Buffer.from("0x2bf", "hex"), new ArrayBuffer(0)])
      expectError(() => take(empty as never), "invalid-scalar", /empty/);
    const { message } = expectError(() => take("31415926" as never), "invalid-scalar", /parseInteger/);
    expect(message).not.toContain("31415926");
  });

  test("has up to 8,192 bits", () => {
    const most = 2n ** 8192n - 1n;
    for (const k of [most, new Uint8Array(1024).fill(255)]) {
      expect(take(k as never).toHex()).toBe(opensslMultiple("K-163", most % E.n));
    }
    for (const k of [most + 1n, -most - 1n, new Uint8Array(1025).fill(1)])
      expectError(() => take(k as never), "too-large", /8192/);
  });
});

test("the searches take up to 1,024 bits", () => {
  const most = 2n ** 1024n - 1n;
  const calls = [
    (k: bigint) => G.multiplyUnsafe(k, { method: "db-greedy" }),
    (k: bigint) => G.multiplyUnsafe(k, { method: "db-optimal" }),
    (k: bigint) => G.mulAddUnsafe(0n, G, k, { method: "jdbc" }),
  ];
  for (const call of calls) {
    expect(call(most).toHex()).toBe(opensslMultiple("K-163", most % E.n));
    expectError(() => call(-most - 1n), "too-large", /1024/);
  }
});

const W97 = { model: "weierstrass", p: 97n, a: 2n, b: 3n } as const;

test.each<[string, RegExp, () => unknown]>([
  ["invalid-option", /w = 2, 3/, () => G.multiplyUnsafe(1n, { method: "wnaf", w: 1 })],
  ["invalid-option", /not 4.5/, () => G.multiplyUnsafe(1n, { method: "wnaf", w: 4.5 })],
  ["invalid-option", /a string/, () => G.multiplyUnsafe(1n, { method: "wnaf", w: "4" as never })],
  ["invalid-option", /6, 12, 18/, () => G.multiplyUnsafe(1n, { method: "hbtf", w: 8 })],
  ["invalid-option", /no window/, () => G.multiplyUnsafe(1n, { method: "naf", w: 4 })],
  [
    "invalid-option",
    /db-optimal/,
    () => G.multiplyUnsafe(1n, { method: "naf", costs: { double: 1, triple: 1, add: 1 } }),
  ],
  [
    "invalid-option",
    /costs.add/,
    () => recode(1n, { method: "db-optimal", costs: { double: 1, triple: 1, add: Number.NaN } }),
  ],
  ["invalid-option", /true or false/, () => G.toHex({ compressed: 1 as never })],
  ["invalid-option", /curve/, () => recode(1n, { method: "tnaf" })],
  ["invalid-option", /Name a method/, () => recode(1n, {} as never)],
  ["invalid-option", /"A"/, () => defineCurve({ ...W97, A: 1n } as never)],
  ["unsupported-method", /no method "NAF".*naf/, () => G.multiplyUnsafe(1n, { method: "NAF" })],
  ["unsupported-method", /Koblitz/, () => curve("B-163").G.multiplyUnsafe(1n, { method: "tnaf" })],
  ["unsupported-method", /mulAddUnsafe/, () => G.multiplyUnsafe(1n, { method: "jsf" })],
  ["unsupported-method", /one scalar/, () => G.mulAddUnsafe(1n, G, 1n, { method: "naf" })],
  ["unsupported-method", /no table/, () => G.precompute({ method: "binary" })],
  ["invalid-point", /not on K-163/, () => E.point(1n, 2n)],
  ["invalid-point", /out of range/, () => E.point(-1n, 2n)],
  ["invalid-point", /out of range/, () => curve("tiny-W97").point(97n, 43n)],
  ["invalid-point", /./, () => E.point(0n, 0n, 0n)],
  ["invalid-point", /parseInteger/, () => E.point("1" as never, 2n)],
  ["invalid-point", /Expected a point/, () => G.add({ ...G } as never)],
  ["invalid-point", /Expected a point/, () => trace(E as never, 1n)],
  ["curve-mismatch", /K-163.*B-163/, () => G.add(curve("B-163").G)],
  ["curve-mismatch", /to\(curve\)/, () => G.mulAddUnsafe(1n, G.to(E.huff), 1n)],
  ["curve-mismatch", /not a model/, () => G.to(curve("B-163"))],
  ["curve-mismatch", /does not have/, () => G.to(E.hessian)],
  ["invalid-curve", /curve\(name\)/, () => recode(1n, { method: "tnaf", curve: "K-163" as never })],
  ["invalid-curve", /composite/, () => defineCurve({ ...W97, p: 91n })],
  ["invalid-curve", /singular/, () => defineCurve({ ...W97, a: 0n, b: 0n })],
  ["invalid-curve", /an object/, () => defineCurve("P-256" as never)],
  ["too-large", /576/, () => defineCurve({ ...W97, p: 2n ** 576n + 243n })],
  ["too-large", /576/, () => defineCurve({ model: "binary", poly: 2n ** 577n + 1n, a: 1n, b: 1n })],
])("%s: %s", (code, message, call) => void expectError(call, code, message));

test("init may be called at any time, and takes the core's module only", async () => {
  await Promise.all([init(), init()]);
  const empty = new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
  for (const module of [empty, Uint8Array.of(0), "core.wasm", null, { [Symbol.toStringTag]: "WebAssembly.Module" }]) {
    await expect(init(module as never)).rejects.toMatchObject({ name: "CurveError", code: "invalid-option" });
  }
  expect(table.multiplyUnsafe(703n).toHex()).toBe(opensslMultiple("K-163", 703n));
});

test("after a trap, the next call has a new instance, and curves and tables still work", () => {
  const before = withCore((core) => core);
  expect(() => withCore(({ exports, memory }) => exports.curve_features(memory.bytes.length))).toThrow(
    WebAssembly.RuntimeError,
  );
  expect(withCore((core) => core === before)).toBe(false);
  expect(table.multiplyUnsafe(703n).toHex()).toBe(opensslMultiple("K-163", 703n));
});

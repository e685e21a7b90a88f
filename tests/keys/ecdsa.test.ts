import { createHash, createHmac, createPublicKey, verify } from "node:crypto";
import { p256, p384, p521 } from "@noble/curves/nist.js";
import { curve } from "scalarscope";
import { privateKey, publicKey } from "scalarscope/keys";
import { describe, expect, test } from "vitest";
import { expectError, nistNames, opensslMultiple, randomIntegers } from "../support/curves.ts";
import { bytesOf, fieldBytes, HASHES, hex, integerOf, orderBytes, tlv } from "./support.ts";

const P1363 = { format: "p1363" } as const;

const inverse = (a: bigint, n: bigint): bigint => (a === 1n ? 1n : n - (inverse(n % a, a) * n - 1n) / a);

function bitsToInteger(bytes: Uint8Array, n: bigint): bigint {
  return integerOf(bytes) >> BigInt(Math.max(0, 8 * bytes.length - n.toString(2).length));
}

/** RFC 6979 in BigInt, on Node's HMAC and OpenSSL's kG. */
function referenceSignature(name: string, d: bigint, message: string, hash: string): string {
  const { n } = curve(name);
  const width = orderBytes(curve(name));
  const digest = createHash(hash).update(message).digest();
  const z = bitsToInteger(digest, n);
  let [K, V] = [Buffer.alloc(digest.length), Buffer.alloc(digest.length, 1)];
  const mac = (...tail: Uint8Array[]) =>
    createHmac(hash, K)
      .update(Buffer.concat([V, ...tail]))
      .digest();
  const rekey = (...tail: Uint8Array[]) => {
    K = mac(...tail);
    V = mac();
  };
  for (const separator of [0, 1]) rekey(Buffer.of(separator), bytesOf(d, width), bytesOf(z % n, width));
  for (; ; rekey(Buffer.of(0))) {
    let T = Buffer.alloc(0);
    while (T.length < width) {
      V = mac();
      T = Buffer.concat([T, V]);
    }
    const k = bitsToInteger(T, n);
    if (k >= n) continue;
    const r = BigInt(`0x${opensslMultiple(name, k, "compressed").slice(2)}`) % n;
    return hex(bytesOf(r, width)) + hex(bytesOf((inverse(k, n) * (z + r * d)) % n, width));
  }
}

test("RFC 6979's worked example at 163 bits, whose first two nonces are out of range", () => {
  const d = 0x09a4d6792295a7f730fc3f2b49cbc0f62e862272fn;
  const [r, s] = ["0113a63990598a3828c407c0f4d2438d990df99a7f", "01313a2e03f5412ddb296a22e2c455335545672d9f"];
  expect(referenceSignature("K-163", d, "sample", "sha256")).toBe(r + s);
  expect(hex(privateKey("K-163", d).sign("sample", { lowS: false }))).toBe(`302e0215${r}0215${s}`);
});

test.each([
  ["P-256", p256, "sha256"],
  ["P-384", p384, "sha384"],
  ["P-521", p521, "sha512"],
] as const)("%s: signatures are noble's, by default and with s left as it is", (name, noble, hash) => {
  const key = privateKey(name, randomIntegers(name)(250));
  for (let i = 0; i < 8; i++) {
    const message = Buffer.alloc(i, i);
    for (const options of [{}, { lowS: true }, { lowS: false }]) {
      const theirs = noble.sign(message, key.toBytes(), { ...options, format: "der" });
      expect(hex(key.sign(message, { hash, ...options }))).toBe(hex(theirs));
    }
    expect(noble.verify(key.sign(message, { hash, ...P1363 }), message, key.publicKey.point.toBytes())).toBe(true);
  }
});

describe.each(nistNames)("%s", (name) => {
  const E = curve(name);
  const { n } = E;
  const width = orderBytes(E);
  const key = privateKey(E, randomIntegers(name)(600) % n);
  const joined = (r: bigint, s: bigint) => Buffer.concat([bytesOf(r, width), bytesOf(s, width)]);
  const z = bitsToInteger(createHash("sha256").update("sample").digest(), n);

  test("nonces are those of RFC 6979, for every hash", () => {
    for (const [index, hash] of HASHES.entries()) {
      for (const d of [index % 2 ? 1n : n - 1n, integerOf(key.toBytes())]) {
        expect(hex(privateKey(E, d).sign(hash, { hash, lowS: false, ...P1363 }))).toBe(
          referenceSignature(name, d, hash, hash),
        );
      }
    }
  });

  test("sign gives the lower s, and verify with lowS takes no other", () => {
    const wasHigh = new Set<boolean>();
    for (let i = 0; i < 12; i++) {
      const plain = Buffer.from(referenceSignature(name, integerOf(key.toBytes()), `note ${i}`, "sha256"), "hex");
      const [r, s] = [integerOf(plain.subarray(0, width)), integerOf(plain.subarray(width))];
      const low = 2n * s < n ? s : n - s;
      wasHigh.add(low !== s);
      expect(hex(key.sign(`note ${i}`, P1363))).toBe(hex(joined(r, low)));
      const holds = (half: bigint) => key.verify(`note ${i}`, joined(r, half), { ...P1363, lowS: true });
      expect([holds(low), holds(n - low)]).toEqual([true, false]);
    }
    expect(wasHigh.size).toBe(2);
  });

  test("verify takes either s, and nothing else", () => {
    const good = key.sign("sample", P1363);
    const [r, s] = [integerOf(good.subarray(0, width)), integerOf(good.subarray(width))];
    expect([good, joined(r, n - s)].map((signature) => key.verify("sample", signature, P1363))).toEqual([true, true]);

    const pairs = [
      [0n, 0n],
      [0n, s],
      [r, 0n],
      [n, s],
      [r, n],
      [n - r, s],
      [s, r],
      [r, s ^ 1n],
    ] as const;
    const padded = Buffer.concat([bytesOf(r, width + 1), bytesOf(s, width + 1)]);
    for (const bad of [
      ...pairs.map(([r, s]) => joined(r, s)),
      padded,
      good.subarray(1),
      key.sign("sample"),
      Buffer.of(),
    ]) {
      expect(key.verify("sample", bad, P1363), hex(bad)).toBe(false);
    }
    expect(key.verify("Sample", good, P1363)).toBe(false);
    expect(key.verify("sample", good, { ...P1363, hash: "sha1" })).toBe(false);
    expect(key.verify("sample", good)).toBe(false);
  });

  test("a signature has one DER spelling, and r + n is not r", () => {
    const good = key.sign("sample", P1363);
    const [r, s] = [integerOf(good.subarray(0, width)), integerOf(good.subarray(width))];
    const digits = (value: bigint, extra = 0) => bytesOf(value, (value.toString(2).length >> 3) + 1 + extra);
    const [R, S] = [tlv(2, digits(r)), tlv(2, digits(s))];
    const content = Buffer.concat([R, S]);
    expect(key.verify("sample", tlv(0x30, R, S))).toBe(true);
    for (const bad of [
      tlv(0x30, tlv(2, digits(r + n)), S),
      tlv(0x30, R, tlv(2, digits(s + n))),
      tlv(0x30, tlv(2, digits(r, 1)), S),
      tlv(0x30, tlv(2, "ff", digits(r)), S),
      tlv(0x30, tlv(2), S),
      tlv(0x30, R, S, "0500"),
      tlv(0x30, R),
      tlv(0x31, R, S),
      Buffer.concat([tlv(0x30, R, S), Buffer.of(0)]),
      Buffer.concat([Buffer.of(0x30, 0x82, 0, content.length), content]),
      Buffer.concat([Buffer.of(0x30, 0x80), content, Buffer.of(0, 0)]),
      Buffer.alloc(1 << 20, 0x30),
    ]) {
      expect(key.verify("sample", bad), hex(bad.subarray(0, 200))).toBe(false);
    }
  });

  test("a signature for which uG + vQ is the identity is false", () => {
    const Q = E.G.multiplyUnsafe(-z * inverse(5n, n));
    expect(publicKey(Q).verify("sample", joined(5n, 7n), P1363)).toBe(false);
  });

  test("an x above n is reduced, as OpenSSL reduces it", () => {
    const lift = (x: bigint) => {
      try {
        const R = E.decode(`02${hex(bytesOf(x, fieldBytes(E)))}`);
        return R.inSubgroup() ? R : undefined;
      } catch {
        return undefined;
      }
    };
    let r = 1n;
    while (!lift(n + r)) r++;
    // With s = 1, the key for which uG + vQ is that point.
    const crafted = publicKey(E.G.mulAddUnsafe(-z * inverse(r, n), lift(n + r) ?? E.G, inverse(r, n)));
    const theirs = { key: createPublicKey(crafted.export("pem")), dsaEncoding: "ieee-p1363" } as const;
    expect(verify("sha256", Buffer.from("sample"), theirs, joined(r, 1n))).toBe(true);
    expect(crafted.verify("sample", joined(r, 1n), P1363)).toBe(true);
  });
});

describe("arguments", () => {
  const key = privateKey("P-256", 703n);

  test("a message is its UTF-8, and bytes are bytes in any wrapping", () => {
    for (const text of ["", "100% τ\r\n\u2028🔑", "lone \ud800 and \udc00", "x".repeat(100_000)]) {
      const bytes = Uint8Array.from(Buffer.from(text));
      const signature = hex(key.sign(bytes));
      const inside = Uint8Array.from([7, ...bytes, 7]).subarray(1, -1);
      for (const message of [text, bytes.buffer, inside]) expect(hex(key.sign(message))).toBe(signature);
    }
  });

  test("hashes and formats go by the names of WebCrypto and Node too", () => {
    const theirs = { key: createPublicKey(key.export("pem")), dsaEncoding: "ieee-p1363" } as const;
    for (const hash of ["SHA-1", "SHA-224", "SHA-256", "SHA-384", "SHA-512"] as const) {
      const signature = key.sign("sample", { hash, format: "ieee-p1363" });
      expect(verify(hash.replace("-", ""), Buffer.from("sample"), theirs, signature)).toBe(true);
    }
  });

  test("mistakes of the caller are errors, not false", () => {
    const signature = key.sign("sample");
    expectError(() => key.sign(703 as never), "invalid-encoding", /bytes or a string/);
    expectError(() => key.sign("sample", { hash: "md5" as never }), "invalid-option", /sha256/);
    expectError(() => key.sign("sample", { hash: "toString" as never }), "invalid-option");
    expectError(() => key.verify("sample", Buffer.of(), { lowS: "yes" as never }), "invalid-option", /lowS/);
    expectError(() => key.sign("sample", "sha1" as never), "invalid-option");
    expectError(() => key.verify("sample", signature, { fromat: "der" } as never), "invalid-option", /"fromat"/);
    expectError(() => key.verify("sample", hex(signature) as never), "invalid-encoding", /hex/);
    expectError(() => key.verify(null as never, signature), "invalid-encoding");
  });
});

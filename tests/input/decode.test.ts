import { ECDH } from "node:crypto";
import { runInNewContext } from "node:vm";
import { curve, curveNames } from "scalarscope";
import { describe, expect, test } from "vitest";
import { opensslName, pointOfOrder2, tlv } from "../keys/support.ts";
import { expectError, modelsOf, nistNames, opensslMultiple } from "../support/curves.ts";

describe.each(nistNames)("%s", (name) => {
  const E = curve(name);
  const plain = opensslMultiple(name, 703n);
  const compressed = opensslMultiple(name, 703n, "compressed");
  const size = (plain.length - 2) / 4;

  test("hex however it is laid out, base64, and bytes in any wrapping", () => {
    for (const text of [plain, compressed]) {
      const pairs = text.match(/../g) ?? [];
      const buffer = Buffer.from(text, "hex");
      const bytes = Uint8Array.from(buffer);
      for (const encoded of [
        text.toUpperCase(),
        `0x${text}`,
        `0x${BigInt(`0x${text}`).toString(16)}`,
        `\ufeff"${text}"\r\n`,
        pairs.join(" "),
        pairs.join(":").replace(/.{45}/g, "    $&\n"),
        pairs.map((pair) => `0x${pair}`).join(", "),
        buffer.toString("base64").replace(/.{64}/g, "$&\r\n"),
        `"${buffer.toString("base64url")}"`,
        tlv(4, text),
        tlv(4, text).toString("base64"),
        bytes.buffer,
        Uint8Array.from([4, ...bytes, 4]).subarray(1, -1),
        runInNewContext("Uint8Array.from(bytes)", { bytes }),
      ]) {
        expect(E.decode(encoded).toHex()).toBe(plain);
      }
    }
  });

  test("what is wrong is named", () => {
    const layouts = [
      "",
      "04",
      "0000",
      plain.slice(0, -4),
      `${plain}00`,
      `05${plain.slice(2)}`,
      plain.slice(2, 2 + 2 * size),
    ];
    for (const text of layouts)
      expectError(() => E.decode(text), "invalid-encoding", new RegExp(`${1 + 2 * size} bytes`));
    expectError(() => E.decode(`${plain.slice(0, -1)}z`), "invalid-encoding", /"z"/);
    expectError(() => E.decode("-----BEGIN PUBLIC KEY-----"), "invalid-encoding", /importKey/);
    for (const value of [4n, null, [0], Uint16Array.of(0), "{", {}])
      expectError(() => E.decode(value as never), "invalid-encoding");
    expectError(() => E.decode(`04${"00".repeat(2 * size)}`), "invalid-point", /not on/);
    expectError(() => E.decode(`02${"ff".repeat(size)}`), "invalid-point", /out of range/);
    expectError(() => E.decode(`${plain.slice(0, -2 * size)}${"ff".repeat(size)}`), "invalid-point", /out of range/);
  });

  test("a little-endian point is refused as one", () => {
    const reversed = (text: string) => Buffer.from(text, "hex").reverse().toString("hex");
    const each = reversed(plain.slice(2, 2 + 2 * size)) + reversed(plain.slice(2 + 2 * size));
    for (const text of [`04${each}`, each, reversed(plain), reversed(plain.slice(2))])
      expectError(() => E.decode(text), "invalid-point", /bytes reversed/);
  });

  test("form refuses the other forms, and identity the identity", () => {
    const forms = {
      uncompressed: plain,
      compressed,
      hybrid: opensslMultiple(name, 703n, "hybrid"),
      bare: plain.slice(2),
      identity: "00",
    };
    for (const form of ["uncompressed", "compressed"] as const) {
      for (const [given, text] of Object.entries(forms)) {
        if (given === form) expect(E.decode(text, { form, subgroup: true, identity: false }).toHex()).toBe(plain);
        else expectError(() => E.decode(text, { form }), "invalid-encoding", new RegExp(`${given} form.*${form}`));
      }
      expect(E.decode("00", { form, identity: true }).isIdentity).toBe(true);
    }
    expectError(() => E.decode("00", { identity: false }), "invalid-point", /identity/);
    expectError(() => E.decode(plain, { form: "hybrid" as never }), "invalid-option", /compressed/);
  });

  if (E.field.kind === "prime") return;

  test("x = 0 has one point under either sign, which subgroup refuses", () => {
    const zeros = "00".repeat(size);
    const expected = ECDH.convertKey(`02${zeros}`, opensslName(name), "hex", "hex");
    expect(["02", "03"].map((sign) => E.decode(sign + zeros).toHex())).toEqual([expected, expected]);
    for (const P of [pointOfOrder2(name), pointOfOrder2(name).add(E.G)])
      expectError(() => E.decode(P.toBytes(), { subgroup: true }), "not-in-subgroup");
  });
});

test.each(curveNames)("%s: a point's JSON is read back, by its own curve only", (name) => {
  for (const E of modelsOf(curve(name))) {
    for (const P of [E.G, E.identity]) {
      const text = JSON.stringify(P);
      expect(JSON.parse(text)).toEqual({ curve: E.name, point: P.toHex() });
      for (const json of [text, JSON.parse(text)]) expect(E.decode(json).coordinates).toEqual(P.coordinates);
      expectError(() => curve(name === "P-256" ? "P-384" : "P-256").decode(text), "curve-mismatch");
    }
  }
});

test("on a small field, a point off the curve is not taken for another in an OCTET STRING", () => {
  expectError(() => curve("tiny-W97").decode("040100"), "invalid-point");
  expectError(() => curve("tiny-DIK3-1009").decode("0403020000"), "invalid-point");
});

test("the spare bits of base64's last digit are ignored, as Node and browsers ignore them", () => {
  const { G } = curve("P-256");
  const text = Buffer.from(G.toBytes()).toString("base64");
  expect(text).toMatch(/U=$/);
  expect(G.curve.decode(text.replace(/U=$/, "X=")).equals(G)).toBe(true);
});

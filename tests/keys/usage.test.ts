// What a key's file says that the key is for.
import { sign, verify } from "node:crypto";
import { importKey } from "scalarscope/keys";
import { describe, expect, test } from "vitest";
import { expectError } from "../support/curves.ts";
import { derOf, hex, identifiersOf, importPrivate, nodePair, pemOf, tlv } from "./support.ts";

const message = Buffer.from("sample");

describe.each([
  ["P-256", "ES256", "sha256"],
  ["P-384", "ES384", "sha384"],
  ["P-521", "ES512", "sha512"],
] as const)("%s", (name, alg, hash) => {
  const pair = nodePair(name);
  const [secret, open] = [pair.privateKey.export({ format: "jwk" }), pair.publicKey.export({ format: "jwk" })];
  const signature = sign(hash, message, pair.privateKey);

  test("alg sets the default hash, also of the public half and after an export", () => {
    const key = importPrivate({ ...secret, alg });
    expect(verify(hash, message, pair.publicKey, key.sign(message))).toBe(true);
    expect(verify("sha1", message, pair.publicKey, key.sign(message, { hash: "sha1" }))).toBe(true);
    for (const each of [key, key.publicKey, importKey({ ...open, alg }), importKey(key.publicKey.export("jwk"))])
      expect(each.verify(message, signature)).toBe(true);
  });

  test("an alg of another curve or scheme is refused", () => {
    for (const other of ["ES256", "ES384", "ES512", "ES256K", "RS256", "HS256", "EdDSA", "none", 7].filter(
      (a) => a !== alg,
    ))
      expectError(() => importKey({ ...open, alg: other }), "invalid-key", new RegExp(`contradicts.*${alg}`));
  });

  test("a key that is not for signatures neither signs nor verifies, but agrees", () => {
    const agreed = hex(importPrivate(secret).sharedSecret(importKey(open, { type: "public" })));
    for (const usage of [{ use: "enc" }, { alg: "ECDH-ES+A128KW" }, { key_ops: ["deriveBits"] }, { key_ops: [] }]) {
      const key = importPrivate({ ...secret, ...usage });
      const beside = importKey(pemOf(pair.publicKey) + JSON.stringify(open) + JSON.stringify({ ...open, ...usage }));
      expectError(() => key.sign(message), "invalid-key", /"use"|"key_ops"/);
      for (const each of [key, key.publicKey, importKey({ ...open, ...usage }), importKey(key.export("jwk")), beside])
        expectError(() => each.verify(message, signature, { hash }), "invalid-key", /"use"|"key_ops"/);
      expect(hex(key.sharedSecret(key.publicKey))).toBe(agreed);
    }
  });

  test("WebCrypto's private key signs, and its public half verifies there and here", async () => {
    const algorithm = { name: "ECDSA", namedCurve: name, hash: "SHA-256" };
    const { privateKey } = await crypto.subtle.generateKey(algorithm, true, ["sign"]);
    const key = importPrivate(await crypto.subtle.exportKey("jwk", privateKey));
    const signed = key.sign(message, { hash: "SHA-256", format: "p1363" });
    const theirs = await crypto.subtle.importKey("jwk", key.publicKey.export("jwk"), algorithm, false, ["verify"]);
    expect(await crypto.subtle.verify(algorithm, theirs, signed, message)).toBe(true);
    expect(key.publicKey.verify(message, signed, { hash: "SHA-256", format: "p1363" })).toBe(true);
    expectError(() => key.verify(message, signed), "invalid-key", /publicKey/);
  });

  test("an id-ecDH key neither signs nor verifies", () => {
    const algorithm = tlv(0x30, "06052b8104010c", identifiersOf(name).oid);
    const point = derOf(pair.publicKey).subarray(-importKey(open).curve.G.toBytes().length);
    const key = importPrivate(
      tlv(0x30, "020100", algorithm, tlv(4, pair.privateKey.export({ type: "sec1", format: "der" }))),
    );
    expectError(() => key.sign(message), "invalid-key", /id-ecDH/);
    for (const each of [key, key.publicKey, importKey(tlv(0x30, algorithm, tlv(3, "00", point)))])
      expectError(() => each.verify(message, signature, { hash }), "invalid-key", /id-ecDH/);
  });
});

test("members of the wrong type are refused", () => {
  const jwk = nodePair("P-256").publicKey.export({ format: "jwk" });
  for (const usage of [{ use: ["sig"] }, { key_ops: "verify" }, { key_ops: [1] }])
    expectError(() => importKey({ ...jwk, ...usage }), "invalid-key", /must be/);
});

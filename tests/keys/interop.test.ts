import { createECDH, createPrivateKey, createPublicKey, diffieHellman, sign, subtle, verify } from "node:crypto";
import { curve } from "scalarscope";
import { generateKey, importKey, privateKey } from "scalarscope/keys";
import { describe, expect, test } from "vitest";
import { nistNames } from "../support/curves.ts";
import {
  derOf,
  HASHES,
  hasOpenssl,
  hex,
  importPrivate,
  importPublic,
  nodePair,
  opensslName,
  opensslWith,
  pemOf,
} from "./support.ts";

const message = Buffer.from("τ² = μτ − 2 🔑");

describe.each(nistNames)("%s", (name) => {
  test("keys from node:crypto come back byte for byte", () => {
    for (const theirs of Object.values(nodePair(name))) {
      const key = importKey(pemOf(theirs));
      expect([key.type, key.curve]).toEqual([theirs.type, curve(name)]);
      expect(key.export("pem")).toBe(pemOf(theirs));
      expect(hex(importKey(derOf(theirs)).export("der"))).toBe(hex(derOf(theirs)));
    }
  });

  test("secrets agree with node:crypto, from either side's keys", () => {
    const [ours, theirs] = [generateKey(name), nodePair(name)];
    const secret = hex(ours.sharedSecret(importPublic(pemOf(theirs.publicKey))));
    expect(hex(diffieHellman({ ...theirs, publicKey: createPublicKey(ours.publicKey.export("pem")) }))).toBe(secret);
    expect(hex(diffieHellman({ ...theirs, privateKey: createPrivateKey(ours.export("pem")) }))).toBe(secret);
  });

  test("a secret keeps its leading zeros, as node:crypto's does", () => {
    const theirs = createECDH(opensslName(name));
    theirs.setPrivateKey("01", "hex");
    let P = curve(name).G;
    while (P.toBytes()[1] !== 0) P = P.add(curve(name).G);
    expect(hex(privateKey(name, 1).sharedSecret(P))).toBe(hex(theirs.computeSecret(P.toBytes())));
  });

  test("signatures go both ways with node:crypto, in every hash and format", () => {
    const theirs = nodePair(name);
    const key = importPrivate(pemOf(theirs.privateKey));
    for (const hash of HASHES) {
      for (const [format, dsaEncoding] of [
        ["der", "der"],
        ["p1363", "ieee-p1363"],
      ] as const) {
        const ours = key.sign(message.toString(), { hash, format });
        expect(verify(hash, message, { key: theirs.publicKey, dsaEncoding }, ours), `${hash} ${format}`).toBe(true);
        const signature = sign(hash, message, { key: theirs.privateKey, dsaEncoding });
        expect(key.publicKey.verify(message, signature, { hash, format }), `${hash} ${format}`).toBe(true);
      }
    }
  });

  test.skipIf(!hasOpenssl)("keys, secrets and signatures go both ways with the openssl command", () => {
    const ours = generateKey(name);
    const [key, pub, signature] = [ours.export("pem"), ours.publicKey.export("pem"), ours.sign(message)];
    const openssl = opensslWith({ key, pub, signature, message });
    openssl(`ecparam -name ${opensslName(name)} -genkey -out theirs`);
    const theirs = importPublic(openssl("pkey -in theirs -pubout"));

    expect(String(openssl("pkey -in key -check -noout"))).toContain("valid");
    expect(hex(openssl("pkeyutl -derive -inkey theirs -peerkey pub"))).toBe(hex(ours.sharedSecret(theirs)));
    expect(hex(openssl("pkeyutl -derive -inkey theirs -peerkey pub -pkeyopt ecdh_cofactor_mode:1"))).toBe(
      hex(ours.sharedSecret(theirs, { cofactor: true })),
    );
    expect(String(openssl("dgst -sha256 -verify pub -signature signature message"))).toContain("Verified OK");
    expect(theirs.verify(message, openssl("dgst -sha256 -sign theirs message"))).toBe(true);
  });
});

test.each(["P-256", "P-384", "P-521"])("%s: JWKs go both ways with node:crypto and WebCrypto", async (namedCurve) => {
  for (const theirs of Object.values(nodePair(namedCurve))) {
    expect(importKey(pemOf(theirs)).export("jwk")).toEqual(theirs.export({ format: "jwk" }));
    expect(importKey(theirs.export({ format: "jwk" })).export("pem")).toBe(pemOf(theirs));
  }
  const key = generateKey(namedCurve);
  const algorithm = { name: "ECDSA", namedCurve, hash: "SHA-256" };
  const web = await subtle.importKey("jwk", key.export("jwk"), algorithm, true, ["sign"]);
  expect(key.verify(message, await subtle.sign(algorithm, web, message), { format: "p1363" })).toBe(true);
  expect(importKey(await subtle.exportKey("jwk", web)).export("pem")).toBe(key.export("pem"));
});

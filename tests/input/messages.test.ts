// A secret may be passed where it does not belong. What the error says must not depend on which secret it was.
import { curve, defineCurve, parseInteger, recode } from "scalarscope";
import { generateKey, importKey, privateKey } from "scalarscope/keys";
import { expect, test } from "vitest";
import { bytesOf, orderBytes } from "../keys/support.ts";
import { randomIntegers } from "../support/curves.ts";

const SPELLINGS: Record<string, (d: Buffer) => unknown> = {
  bytes: (d) => d,
  hex: (d) => d.toString("hex"),
  colons: (d) => d.toString("hex").replace(/..\B/g, "$&:"),
  base64: (d) => d.toString("base64"),
  base64url: (d) => d.toString("base64url"),
  latin1: (d) => d.toString("latin1"),
  list: (d) => d.join(),
  bigint: (d) => BigInt(`0x${d.toString("hex")}`),
};

test.each(["K-163", "P-256"])("%s: each message is one of a few that every secret gets", (name) => {
  const E = curve(name);
  const key = privateKey(E, 703n);
  const calls: ((secret: never) => unknown)[] = [
    (secret) => E.decode(secret),
    (secret) => E.decode({ curve: secret, point: "00" }),
    (secret) => E.point(secret, 1n),
    (secret) => E.G.multiplyUnsafe(1n, { method: secret }),
    (secret) => E.G.toHex({ [secret]: true }),
    (secret) => curve(secret),
    (secret) => defineCurve({ model: secret } as never),
    (secret) => recode(1n, { method: "wnaf", w: secret }),
    (secret) => parseInteger(secret),
    (secret) => parseInteger(secret, { radix: 10 }),
    (secret) => generateKey(secret),
    (secret) => privateKey("P-521", secret),
    (secret) => importKey(secret),
    (secret) => importKey({ kty: "EC", crv: secret }),
    (secret) => importKey({ kty: "EC", crv: name, alg: secret }),
    (secret) => key.export(secret),
    (secret) => key.sharedSecret(secret),
    (secret) => key.sign("sample", { hash: secret }),
  ];
  const random = randomIntegers(name);
  const secrets = Array.from({ length: 60 }, () => bytesOf(random(600) % E.n, orderBytes(E)));
  for (const call of calls) {
    for (const [spelling, spell] of Object.entries(SPELLINGS)) {
      const messages = new Set<string>();
      for (const d of secrets) {
        try {
          call(spell(d) as never);
        } catch (error) {
          expect(error.name).toBe("CurveError");
          messages.add(error.message);
        }
      }
      expect(messages.size, `${call} on ${spelling}: ${[...messages].slice(0, 6).join("\n")}`).toBeLessThanOrEqual(4);
    }
  }
});

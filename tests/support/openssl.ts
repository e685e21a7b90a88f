import { createECDH } from "node:crypto";

/** OpenSSL's name for each NIST curve. */
export const OPENSSL_NAMES: Readonly<Record<string, string>> = {
  "P-192": "prime192v1",
  "P-224": "secp224r1",
  "P-256": "prime256v1",
  "P-384": "secp384r1",
  "P-521": "secp521r1",
  "B-163": "sect163r2",
  "B-233": "sect233r1",
  "B-283": "sect283r1",
  "B-409": "sect409r1",
  "B-571": "sect571r1",
  "K-163": "sect163k1",
  "K-233": "sect233k1",
  "K-283": "sect283k1",
  "K-409": "sect409k1",
  "K-571": "sect571k1",
};

/** kG for 0 < k < n, uncompressed. */
export function opensslMultiple(
  name: string,
  k: bigint,
  format: "compressed" | "uncompressed" | "hybrid" = "uncompressed",
): string {
  const ecdh = createECDH(OPENSSL_NAMES[name] ?? name);
  const hex = k.toString(16);
  ecdh.setPrivateKey(hex.length % 2 ? `0${hex}` : hex, "hex");
  return ecdh.getPublicKey("hex", format);
}

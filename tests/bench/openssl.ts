import { createECDH } from "node:crypto";
import { OPENSSL_NAMES } from "../support/openssl.ts";
import { pool } from "./inputs.ts";
import type { Peer } from "./peers.ts";

/**
 * `setPrivateKey` is exactly one native multiplication, of G; `computeSecret` would be three. On binary curves, P-192
 * and P-384 it runs the same ladder as for any point. On the other three it uses tables of G, so there it stands
 * beside our `G.multiply`.
 */
export const openssl: Peer = async ({ E, k }) => {
  const ecdh = createECDH(OPENSSL_NAMES[E.name] ?? E.name);
  const key = pool((i) => Buffer.from(k(i).toString(16).padStart(144, "0"), "hex"));
  const work = (i: number): void => void ecdh.setPrivateKey(key(i));
  return ["P-224", "P-256", "P-521"].includes(E.name)
    ? { base: work }
    : { multiplyUnsafe: work, multiply: work, base: work };
};

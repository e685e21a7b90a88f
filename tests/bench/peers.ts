// Each peer at its fastest fair use: inputs converted beforehand, results left in whatever form it returns.
import { weierstrass } from "@noble/curves/abstract/weierstrass.js";
import { p256, p384, p521 } from "@noble/curves/nist.js";
import elliptic from "elliptic";
import { type Inputs, pool } from "./inputs.ts";
import type { Work } from "./measure.ts";

export type Task = "multiplyUnsafe" | "multiply" | "base" | "mulAdd" | "verify";

/** What a peer can do on one curve. */
export type Peer = (inputs: Inputs) => Promise<Partial<Record<Task, Work>>>;

export const MESSAGE = new TextEncoder().encode("sample");

const NOBLE = { "P-256": p256, "P-384": p384, "P-521": p521 };

export const noble: Peer = async ({ E, k, P }) => {
  if (E.field.kind !== "prime") return {};
  const suite = NOBLE[E.name as keyof typeof NOBLE] as typeof p256 | undefined;
  const { a = 0n, b = 0n } = E.parameters;
  const [Gx, Gy] = E.G.coordinates;
  const Point = suite?.Point ?? weierstrass({ p: E.field.p, n: E.n, h: E.h, a, b, Gx, Gy });
  const Q = pool((i) => Point.fromHex(P(i).toHex()));
  const tasks = {
    multiplyUnsafe: (i: number) => Q(i).multiplyUnsafe(k(i)),
    multiply: (i: number) => Q(i).multiply(k(i)),
    base: (i: number) => Point.BASE.multiply(k(i)),
    mulAdd: (i: number) => Q(i).mulAddUnsafe(k(i), Q(i + 1), k(i + 1)),
  };
  if (!suite) return tasks;
  const signed = pool(() => {
    const key = suite.utils.randomSecretKey();
    return [suite.sign(MESSAGE, key), MESSAGE, suite.getPublicKey(key, false)] as const;
  });
  return { ...tasks, verify: (i) => suite.verify(...signed(i)) };
};

/** It has no constant-time path, and reduces in plain JavaScript numbers. */
export const ellipticJs: Peer = async ({ E, k, P }) => {
  if (E.field.kind !== "prime") return {};
  const ec = new elliptic.ec(E.name.replace("P-", "p"));
  const Q = pool((i) => ec.keyFromPublic(P(i).toHex(), "hex").getPublic());
  const scalar = pool((i) => ec.keyFromPrivate(k(i).toString(16), "hex").getPrivate());
  return { multiplyUnsafe: (i) => Q(i).mul(scalar(i)) };
};

/** A derivation is one multiplication of a foreign point, and a trip to another thread. */
export const webCrypto: Peer = async ({ E }) => {
  if (!(E.name in NOBLE)) return {};
  const generate = () => crypto.subtle.generateKey({ name: "ECDH", namedCurve: E.name }, false, ["deriveBits"]);
  const [own, other] = [await generate(), await generate()];
  return { multiply: () => crypto.subtle.deriveBits({ name: "ECDH", public: other.publicKey }, own.privateKey, 256) };
};

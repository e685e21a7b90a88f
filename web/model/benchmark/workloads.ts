import { p256, p384, p521 } from "@noble/curves/nist.js";
import type { Method, Point } from "scalarscope";
import { tally, tallyPair } from "scalarscope-inspect";
import { countsSince, FIELD_OPERATIONS, NOTHING } from "../cost.ts";
import { methodLabel } from "../methods.ts";
import type { Inputs } from "./inputs.ts";
import { PEERS, type PeerName } from "./peers.ts";
import type { Entrant } from "./report.ts";

/** Counting builds the table again, and counts vary little, so a few scalars stand for all. */
const SCALARS_COUNTED = 4;
/** Importing a key is slow too, and WebCrypto's time does not depend on it. */
const KEYS_IMPORTED = 4;

export interface Workload {
  readonly entrant: Entrant;
  /** Makes the call for the scalar of this index, modulo their number. */
  readonly call: (index: number) => unknown;
  /** The x of kP for the first scalar, by this entrant's own code. */
  readonly firstX: bigint | null;
  /** The core's memory that its table takes. */
  readonly tableBytes?: number | undefined;
}

const cycle = <T>(items: readonly T[], index: number): T => items[index % items.length] as T;

function meanCounts({ P, Q, scalars }: Inputs, { name, kind }: Method, w: number | undefined): Entrant["counts"] {
  const runs = scalars.slice(0, SCALARS_COUNTED).map(([k, l]) => {
    const options = { method: name, w };
    const { counts } = kind === "double" ? tallyPair(P, k, Q, l, options) : tally(P, k, options);
    return countsSince(kind === "fixed" ? counts.precompute : NOTHING, counts.total);
  });
  const [M = 0, m = 0, S = 0, I = 0] = FIELD_OPERATIONS.map(
    (operation) => runs.reduce((sum, counts) => sum + counts[operation], 0) / runs.length,
  );
  return { M, m, S, I };
}

export function ownEntrant(inputs: Inputs, method: Method, w = method.defaultWindow): Entrant {
  const { name, kind, timing } = method;
  return { name, label: methodLabel(name, w), w, kind, timing, counts: meanCounts(inputs, method, w) };
}

/** A whole public call of the library. A `fixed` method's table is built once, outside the timing. */
export function ownWorkload({ P, Q, scalars }: Inputs, entrant: Entrant): Workload {
  const { name, kind, w } = entrant;
  const options = { method: name, w };
  const table = kind === "fixed" ? P.precompute(options) : undefined;
  // `multiply` refuses other points, but the same method takes them by its name.
  const secret = name === "constant-time" && P.inSubgroup();
  const multiply = (k: bigint, l: bigint): Point => {
    if (table) return table.multiplyUnsafe(k);
    if (kind === "double") return P.mulAddUnsafe(k, Q, l, options);
    return secret ? P.multiply(k) : P.multiplyUnsafe(k, options);
  };
  return {
    entrant,
    call: (index) => multiply(...cycle(scalars, index)),
    firstX: multiply(cycle(scalars, 0)[0], 0n).x,
    tableBytes: table?.byteLength,
  };
}

const hexOf = (bytes: Uint8Array): string => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

async function webCryptoCalls({ curve, P, scalars }: Inputs) {
  const algorithm = { name: "ECDH", namedCurve: curve.name };
  const width = (curve.G.toBytes().length - 1) / 2;
  const base64Url = (value: bigint | null) => {
    const bytes = Array.from({ length: width }, (_, index) =>
      Number(((value ?? 0n) >> BigInt(8 * (width - 1 - index))) & 255n),
    );
    return btoa(String.fromCharCode(...bytes))
      .replaceAll("+", "-")
      .replaceAll("/", "_")
      .replaceAll("=", "");
  };
  const jwkOf = ({ x, y }: Point) => ({ kty: "EC", crv: curve.name, x: base64Url(x), y: base64Url(y) });
  const peer = await crypto.subtle.importKey("jwk", jwkOf(P), algorithm, false, []);
  const keys = await Promise.all(
    scalars.slice(0, KEYS_IMPORTED).map(([k]) => {
      const jwk = { ...jwkOf(curve.G.multiplyUnsafe(k)), d: base64Url(k) };
      return crypto.subtle.importKey("jwk", jwk, algorithm, false, ["deriveBits"]);
    }),
  );
  const call = (index: number) =>
    crypto.subtle.deriveBits({ name: "ECDH", public: peer }, cycle(keys, index), 8 * width);
  return { call, firstX: BigInt(`0x${hexOf(new Uint8Array(await call(0)))}`) };
}

function nobleCalls({ curve, P, scalars }: Inputs, secret: boolean) {
  const point = (curve.name === "P-256" ? p256 : curve.name === "P-384" ? p384 : p521).Point.fromHex(P.toHex());
  // Our calls end with an inversion, so theirs must too.
  const call = (index: number) => point[secret ? "multiply" : "multiplyUnsafe"](cycle(scalars, index)[0]).toAffine();
  return { call, firstX: call(0).x };
}

export async function peerWorkload(inputs: Inputs, name: PeerName): Promise<Workload> {
  const calls = name === "webcrypto" ? await webCryptoCalls(inputs) : nobleCalls(inputs, name === "noble-secret");
  return { entrant: { name, kind: "single", ...PEERS[name] }, ...calls };
}

import type { Curve, Timing } from "scalarscope";

/** Other people's code that does the same multiplication. */
export const PEERS = {
  noble: { label: "noble multiplyUnsafe", timing: "variable" },
  "noble-secret": { label: "noble multiply", timing: "regular" },
  webcrypto: { label: "WebCrypto ECDH", timing: "constant" },
} as const satisfies Record<string, { label: string; timing: Timing }>;

export type PeerName = keyof typeof PEERS;

export const isPeer = (name: string): name is PeerName => Object.hasOwn(PEERS, name);

export const PEER_CURVES = ["P-256", "P-384", "P-521"] as const;

/** Why a peer cannot take part, if it cannot. `curve` is the curve's label, which a user's curve cannot forge. */
export function whyPeerUnavailable(
  peer: PeerName,
  label: string,
  { n }: Curve,
  k: bigint | undefined,
): string | undefined {
  if (!PEER_CURVES.some((name) => name === label)) return `only for ${PEER_CURVES.join(", ")}`;
  if (k !== undefined && (k < 1n || k >= n)) return "only for k from 1 to n − 1";
  if (peer === "webcrypto" && !globalThis.crypto.subtle) return "needs a secure page";
  return undefined;
}

// What is typed into the explorer goes into its link, the history or a saved deck. A private key must not.
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { base64nopad } from "@scure/base";
import { undoEscapes } from "scalarscope-inspect";
import { InputError } from "../query.ts";

export const NO_PRIVATE_KEYS =
  "That is a private key, so it was not used or saved. Its public key is safe to paste: openssl pkey -pubout";

/** PEM of any algorithm, a JWK's d, and what `openssl ec -text` prints. */
const MARKS = [
  /BEGIN[A-Z0-9\s]{1,40}PRIVATE\s{1,9}KEY|PRIVATE\s{1,9}KEY\p{Pd}{2}/u,
  /\bd[\\"'”’]{0,4}\s{0,9}:\s{0,9}[\\"'“‘]{1,4}[\w+/-]{20}/,
  /priv:\s{0,20}([0-9a-f]{2}:){4}/i,
];

/** How PKCS #8, SEC 1 and PKCS #1 begin: a sequence, a version, and the element that tells which. */
const DER_START = /30(?:[1-7].|81..|820...)0201(?:0[01]30(?:[0-7].|81..|820...)06|0104|00028[12])/i;

/** Twelve bytes of base64 that may start a sequence. */
const BASE64_START = /(?<![A-Za-z0-9])M[\w+/-]{15}/g;

/** A whole PEM or JSON file may be in base64 or hex, as secrets are kept for deployment. */
const BASE64_RUN = /[\w+/-]{40,}(?:\s{1,9}[\w+/-]+)*/g;
const HEX_RUN = /(?:[\da-f]{2}){40,}/gi;

/** The bytes of the whole groups of four digits, in either alphabet. */
function bytesOfBase64(text: string): Uint8Array {
  const digits = text.replace(/\s/g, "").replaceAll("-", "+").replaceAll("_", "/");
  return base64nopad.decode(digits.slice(0, digits.length - (digits.length % 4)));
}

/** Whether a text holds a private key, judged by how keys begin, so that one that is cut short, damaged or on another curve counts too. */
export function holdsPrivateKey(given: string): boolean {
  const text = undoEscapes(given.normalize("NFKC").replace(/\p{Cf}/gu, ""));
  const hex = text.replace(/0x|[\s:,_']/gi, "");
  const wrapped = [...(text.match(BASE64_RUN) ?? []).map(bytesOfBase64), ...(hex.match(HEX_RUN) ?? []).map(hexToBytes)];
  const files = [text, ...wrapped.map((bytes) => new TextDecoder().decode(bytes).replaceAll("\0", ""))];
  if (MARKS.some((mark) => files.some((file) => mark.test(file)))) return true;
  const starts = text.match(BASE64_START) ?? [];
  return [hex, ...starts.map(bytesOfBase64).map(bytesToHex)].some((digits) => DER_START.test(digits));
}

export function refusePrivateKey(text: string): void {
  if (holdsPrivateKey(text)) throw new InputError(NO_PRIVATE_KEYS);
}

// Text and bytes. Not every host has TextEncoder and TextDecoder (jsdom has neither), but all have the URI functions.
import { base64ToBytes, bytesToHex } from "../bytes.ts";

const latin1 = (codes: ArrayLike<number>): string => Array.from(codes, (code) => String.fromCharCode(code)).join("");

export function encodeUtf8(text: string): Uint8Array {
  if (typeof TextEncoder === "function") return new Uint8Array(new TextEncoder().encode(text));
  const escaped = encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\ufffd"));
  const byteOf = (unit: string): number => (unit.length > 1 ? Number.parseInt(unit.slice(1), 16) : unit.charCodeAt(0));
  return Uint8Array.from(escaped.match(/%..|./g) ?? [], byteOf);
}

/** A text file in UTF-8, in UTF-16 (which PowerShell's `>` writes), or else in a one-byte code page. */
export function decodeFile(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const bigEndian = first === 0 || (first === 0xfe && second === 0xff);
  if (bigEndian || second === 0 || (first === 0xff && second === 0xfe)) {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return latin1(Array.from({ length: bytes.length >> 1 }, (_, i) => view.getUint16(2 * i, !bigEndian)));
  }
  try {
    return decodeURIComponent(bytesToHex(bytes).replace(/../g, "%$&"));
  } catch {
    return latin1(bytes);
  }
}

export const toBase64 = (bytes: Uint8Array): string => btoa(latin1(bytes));

/** Either alphabet, padded or not; undefined for anything else. */
export function fromBase64(text: string): Uint8Array | undefined {
  const digits = /^([\w+/-]*)={0,2}$/.exec(text)?.[1];
  if (digits === undefined || digits.length % 4 === 1) return undefined;
  return base64ToBytes(digits.replaceAll("-", "+").replaceAll("_", "/"));
}

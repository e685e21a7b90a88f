import { CurveError } from "./errors.ts";

export const MAX_TEXT_LENGTH = 64 * 1024;

export function checkLength(length: number, what: string): void {
  if (length > MAX_TEXT_LENGTH) throw new CurveError("too-large", `${what} is over the limit of 64 KiB.`);
}

/** A view of a Uint8Array, Buffer, DataView or ArrayBuffer from any realm; undefined for anything else. */
export function asBytes(value: unknown): Uint8Array | undefined {
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  try {
    if (!ArrayBuffer.isView(value)) {
      const isBuffer = tag === "ArrayBuffer" || tag === "SharedArrayBuffer";
      return isBuffer ? new Uint8Array(new DataView(value as ArrayBuffer).buffer) : undefined;
    }
    const isBytes = tag === "Uint8Array" || tag === "Uint8ClampedArray" || tag === "DataView";
    return isBytes ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : undefined;
  } catch {
    return undefined; // detached, or only posing as a buffer
  }
}

export function bytesToHex(bytes: Uint8Array): string {
  let hex = "";
  for (const byte of bytes) hex += byte.toString(16).padStart(2, "0");
  return hex;
}

/** For an even number of hex digits. */
export function hexToBytes(hex: string): Uint8Array {
  const bytes = new Uint8Array(hex.length / 2);
  for (let i = 0; i < bytes.length; i++) bytes[i] = Number.parseInt(hex.slice(2 * i, 2 * i + 2), 16);
  return bytes;
}

export const bytesToInteger = (bytes: Uint8Array): bigint => BigInt(`0x0${bytesToHex(bytes)}`);
export const paddedHex = (value: bigint, bytes: number): string => value.toString(16).padStart(2 * bytes, "0");
export const integerToBytes = (value: bigint, bytes: number): Uint8Array => hexToBytes(paddedHex(value, bytes));
export const bitLength = (value: bigint): number => (value ? value.toString(2).length : 0);

/** For public values: it stops at the first difference. */
export const sameBytes = (a: Uint8Array, b: Uint8Array): boolean =>
  a.length === b.length && a.every((byte, i) => byte === b[i]);

export function joinBytes(...parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

/** For valid base64. A host's own decoder comes first: on the core's binary, the loop would be much of the start-up. */
export function base64ToBytes(base64: string): Uint8Array<ArrayBuffer> {
  const native = (Uint8Array as { fromBase64?: (text: string) => Uint8Array<ArrayBuffer> }).fromBase64?.(base64);
  if (native) return native;
  const bytes = new Uint8Array(Math.floor((3 * base64.length) / 4));
  // Through globalThis, so that no bundler adds a polyfill; and into our own bytes, never Node's shared pool.
  const written = globalThis.Buffer?.from(bytes.buffer).write(base64, "base64");
  if (written !== undefined) return bytes.subarray(0, written);
  const text = atob(base64);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes.subarray(0, text.length);
}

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

// Text as people paste it.
import { hexToBytes } from "@noble/hashes/utils.js";
import { base64nopad } from "@scure/base";
import { checkLength } from "../bytes.ts";

const QUOTES: Readonly<Record<string, string>> = {
  '"': '"',
  "'": "'",
  "`": "`",
  "“": "”",
  "‘": "’",
  "„": "“",
  "«": "»",
};

/** Text without what copying adds: invisible marks, space and quotes around it, and full-width forms of ASCII. */
export function cleanPasted(text: string): string {
  const plain = text
    .replace(/\p{Cf}/gu, "")
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .trim();
  return plain.length > 1 && QUOTES[plain.charAt(0)] === plain.at(-1) ? plain.slice(1, -1).trim() : plain;
}

const fromCode = (prefix: string) => (_: string, digits: string) => String.fromCharCode(Number(prefix + digits));

/** Text without the escapes of URLs, HTML, JSON and source code. Those that are not known stay as they are. */
export const undoEscapes = (text: string): string =>
  (text.includes("-BEGIN+") ? text.replaceAll("+", " ") : text) // a form's data has + for a space
    .replace(/%(?:25)?([\da-f]{2})/gi, fromCode("0x"))
    .replace(/&#(x[\da-f]{1,4}|\d{1,5});/gi, fromCode("0"))
    .replace(/\\{1,8}(?:u00|x)([\dA-Fa-f]{2})/g, fromCode("0x"))
    .replace(/\\{1,8}[nrt]|<(?:br|BR) ?\/?>/g, "\n")
    .replace(/\\{1,8}(\W)/g, "$1");

/** The digits of pasted hex, which may have colons, spaces, and `0x` before the whole or before each byte. */
export const compactHex = (text: string): string =>
  cleanPasted(text)
    .replace(/(?:^|,\s*|\s)0x/gi, "")
    .replace(/[\s:]/g, "");

/** Undefined unless the text is hex. Hex that went through an integer has lost its leading 0, and gets it back. */
export function fromHex(text: string): Uint8Array | undefined {
  const hex = compactHex(text);
  return /^[\da-f]*$/i.test(hex) ? hexToBytes(hex.length % 2 ? `0${hex}` : hex) : undefined;
}

/** Undefined unless the text is base64 of one alphabet or the other, padded or not. Only white space is skipped. */
export function fromBase64(text: string): Uint8Array | undefined {
  const digits = /^([a-z\d+/]*|[\w-]*)={0,2}$/i.exec(text.replace(/\s/g, ""))?.[1];
  if (digits === undefined || digits.length % 4 === 1) return undefined;
  // The decoder insists that the last digit's spare bits are zero, which RFC 4648 does not. Whole groups have none.
  const groups = digits
    .replaceAll("-", "+")
    .replaceAll("_", "/")
    .padEnd(4 * Math.ceil(digits.length / 4), "A");
  return base64nopad.decode(groups).subarray(0, Math.floor((3 * digits.length) / 4));
}

/** Undefined unless the text is JSON. The parser's own error is dropped: it quotes the text, which may hold a secret. */
export function parseJson(text: string): unknown {
  checkLength(text.length, "The text");
  try {
    return JSON.parse(cleanPasted(text));
  } catch {
    return undefined;
  }
}

/** Longer text may be a key, so messages do not repeat it. */
export const SHOWN_LENGTH = 16;

/**
 * The first character that `foreign`, a global pattern, finds; by its code if it might not show. A long text with
 * many of them is no slip of the hand but another notation, perhaps of a secret, and then none is shown.
 */
export function describeStray(text: string, foreign: RegExp): string | undefined {
  const [stray, , third] = text.match(foreign) ?? [];
  if (stray === undefined) return undefined;
  if (third !== undefined && text.length > SHOWN_LENGTH) return "One of the characters";
  const code = (stray.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  return /[!-~]/.test(stray) ? `"${stray}"` : `The character U+${code}`;
}

// `importKey`: finds the key in text or bytes of any supported format, and validates it.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { asBytes, checkLength } from "../bytes.ts";
import type { Curve } from "../curves/curve.ts";
import { CurveError, kindOf } from "../errors.ts";
import { oneOf, optionsUnlessIndex } from "../input/arguments.ts";
import { cleanPasted, fromHex, undoEscapes } from "../input/text.ts";
import { FILE_PADDING, isDer, type KeyParts, readDer } from "./containers.ts";
import { domainOf } from "./domain.ts";
import { readJson, readJsonText } from "./jwk.ts";
import { type Key, keyOf, type PrivateKey, type PublicKey } from "./key.ts";
import { pemLabel, readBase64, readPem } from "./pem.ts";
import { noKeyError } from "./refusals.ts";
import type { KeyData } from "./types.ts";
import { joinUsages } from "./usage.ts";

export interface ImportOptions {
  /** Refuses a key of the other type. */
  readonly type?: "private" | "public" | undefined;
  /** Refuses a key on any other curve. */
  readonly curve?: Curve | string | undefined;
}

/** Decodes a file as UTF-8, or as UTF-16 if it has a byte-order mark. UTF-16 without one shows by its zero bytes. */
const textOf = (bytes: Uint8Array): string =>
  legacyHookDecode(bytes).replace(/^(?:[^\0]\0)+$|^(?:\0[^\0])+$/, (text) => text.replaceAll("\0", ""));

function keysIn(text: string): KeyParts[] {
  const plain = undoEscapes(text);
  const blocks = readPem(plain);
  // JSON beside a PEM key is ignored unless it states a coordinate, d or a curve, which might contradict that key.
  return blocks.length && !/\b(x|d|curve)\W{0,9}:/.test(plain) ? blocks : [...readJsonText(text, plain), ...blocks];
}

function readText(given: string, source?: Uint8Array): KeyParts[] {
  const keys = keysIn(cleanPasted(given));
  if (keys.length) return keys;
  const text = cleanPasted(undoEscapes(given).trim().replace(/[,;]$/, ""));
  const bytes = fromHex(text) ?? readBase64(text);
  const wrapped = bytes && (isDer(bytes) ? [readDer(bytes)] : keysIn(cleanPasted(textOf(bytes))));
  if (wrapped?.length) return wrapped;
  throw noKeyError(text, pemLabel(text) ?? (bytes && pemLabel(textOf(bytes))), bytes ?? source);
}

function read(data: unknown): KeyParts[] {
  const source = typeof data === "string" ? data : asBytes(data);
  if (source !== undefined) {
    checkLength(source.length, "The key");
    if (typeof source === "string") return readText(source);
    return isDer(source) ? [readDer(source, undefined, FILE_PADDING)] : readText(textOf(source), source);
  }
  if (typeof data === "object" && data !== null && !Array.isArray(data)) return [readJson(data)];
  throw new CurveError("invalid-key", `A key is read from text, bytes or a JWK, not from ${kindOf(data)}.`);
}

/** Validating a key costs a multiplication, so a text with more keys than this is refused first. */
const MAX_KEYS = 4;

/** The one key that all the parts describe, such as a private key and its public key, with the usage limits of all. */
function mergeKeys(found: readonly KeyParts[]): Key {
  if (found.length > MAX_KEYS)
    throw new CurveError("invalid-key", `The text has ${found.length} keys. Pass one of them.`);
  const usage = joinUsages(found.map((parts) => parts.usage ?? {}));
  const publicPointOf = (key: Key) => (key.type === "private" ? key.publicKey : key).point;
  return found
    .map((parts) => keyOf({ ...parts, usage }))
    .reduce((kept, key) => {
      if (publicPointOf(key).equals(publicPointOf(kept))) return kept.type === "private" ? kept : key;
      throw new CurveError("invalid-key", `The text has ${found.length} keys, which differ. Pass one of them.`);
    });
}

/**
 * Reads PEM or DER (PKCS #8, SEC 1, SPKI), a JWK, or a public key's JSON, told apart by content. The key is fully
 * validated.
 * @throws {CurveError} that says what the data is, if it is no usable key.
 */
export function importKey(data: KeyData, options: ImportOptions & { readonly type: "private" }): PrivateKey;
export function importKey(data: KeyData, options: ImportOptions & { readonly type: "public" }): PublicKey;
export function importKey(data: KeyData, options: ImportOptions | undefined): Key;
export function importKey(data: KeyData): Key;
export function importKey(data: KeyData, options?: ImportOptions): Key {
  const given = optionsUnlessIndex(options, ["type", "curve"]);
  const type = given.type === undefined ? undefined : oneOf(given.type, "type", ["private", "public"]);
  const curve = given.curve === undefined ? undefined : domainOf(given.curve).curve;
  const key = mergeKeys(read(data));
  if (type && key.type !== type) {
    const remedy = type === "public" ? "Keep it secret, and pass its public key" : "Pass the private key's file";
    throw new CurveError("invalid-key", `This is a ${key.type} key, where a ${type} one is expected. ${remedy}.`);
  }
  if (!curve || key.curve === curve) return key;
  throw new CurveError(
    "curve-mismatch",
    `The key is on ${key.curve.name}, where one on ${curve.name} is expected. Ask for such a key.`,
  );
}

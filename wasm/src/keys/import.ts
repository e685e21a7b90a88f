import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { asBytes, checkLength } from "../bytes.ts";
import type { Curve } from "../curves/curve.ts";
import { CurveError, kindOf } from "../errors.ts";
import { oneOf, optionsIn } from "../input/arguments.ts";
import { cleanPasted, fromHex, undoEscapes } from "../input/text.ts";
import { FILE_PADDING, isDer, type KeyParts, readDer } from "./containers.ts";
import { noKeyIn } from "./foreign.ts";
import { readJson, readJsonText } from "./jwk.ts";
import { type Key, keyOf, type PrivateKey, type PublicKey } from "./key.ts";
import { pemLabel, readBase64, readPem } from "./pem.ts";
import { suiteOf } from "./suite.ts";
import type { KeyData } from "./types.ts";
import { joinUsages } from "./usage.ts";

export interface ImportOptions {
  /** Refuses a key of the other type. */
  readonly type?: "private" | "public" | undefined;
  /** Refuses a key on any other curve. */
  readonly curve?: Curve | string | undefined;
}

/** As the platform reads a file: UTF-8, or UTF-16 by its mark. Without the mark, its ASCII has a zero beside each byte. */
const textOf = (bytes: Uint8Array): string =>
  legacyHookDecode(bytes).replace(/^(?:[^\0]\0)+$|^(?:\0[^\0])+$/, (text) => text.replaceAll("\0", ""));

function keysIn(text: string): KeyParts[] {
  const plain = undoEscapes(text);
  const blocks = readPem(plain);
  // JSON that only describes a PEM key beside it has no value of its own to disagree with.
  return blocks.length && !/\b(x|d|curve)\W{0,9}:/.test(plain) ? blocks : [...readJsonText(text, plain), ...blocks];
}

function readText(given: string, source?: Uint8Array): KeyParts[] {
  const keys = keysIn(cleanPasted(given));
  if (keys.length) return keys;
  const text = cleanPasted(undoEscapes(given).trim().replace(/[,;]$/, ""));
  const bytes = fromHex(text) ?? readBase64(text);
  const wrapped = bytes && (isDer(bytes) ? [readDer(bytes)] : keysIn(cleanPasted(textOf(bytes))));
  if (wrapped?.length) return wrapped;
  throw noKeyIn(text, pemLabel(text) ?? (bytes && pemLabel(textOf(bytes))), bytes ?? source);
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

/** A longer list is refused before any of it is computed with. */
const MAX_KEYS = 4;

/** A private key and its public key are one key. What any of them says of its use holds for it. */
function onlyKey(found: readonly KeyParts[]): Key {
  if (found.length > MAX_KEYS)
    throw new CurveError("invalid-key", `The text has ${found.length} keys. Pass one of them.`);
  const usage = joinUsages(found.map((parts) => parts.usage ?? {}));
  const pointOf = (key: Key) => (key.type === "private" ? key.publicKey : key).point;
  return found
    .map((parts) => keyOf({ ...parts, usage }))
    .reduce((kept, key) => {
      if (pointOf(key).equals(pointOf(kept))) return kept.type === "private" ? kept : key;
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
  const given = optionsIn(options, ["type", "curve"]);
  const type = given.type === undefined ? undefined : oneOf(given.type, "type", ["private", "public"]);
  const curve = given.curve === undefined ? undefined : suiteOf(given.curve).curve;
  const key = onlyKey(read(data));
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

import { asBytes, checkLength, hexToBytes } from "../bytes.ts";
import { CurveError, kindOf } from "../errors.ts";
import { cleanPasted, compactHex } from "../text.ts";
import { decodeFile } from "./charset.ts";
import { type KeyParts, readDer } from "./containers.ts";
import { TAG } from "./der.ts";
import { notAKey } from "./foreign.ts";
import { readJwk, readJwkText } from "./jwk.ts";
import { type Key, privateKey, publicKey } from "./key.ts";
import { isPem, readBase64, readPem } from "./pem.ts";

/** From a scalar at 163 bits to a point at 571. */
const isBareLength = (length: number): boolean => length >= 20 && length <= 145;

/** 0x30 is also the digit 0, but DER has tags that no text has. */
function isDer(bytes: Uint8Array): boolean {
  if (bytes[0] === TAG.oid) return bytes[1] === bytes.length - 2;
  return bytes[0] === TAG.sequence && bytes.some((byte) => byte === TAG.integer || byte === TAG.oid);
}

function unknown(empty: boolean): never {
  const found = empty ? "The key is empty" : "This is no key";
  throw new CurveError("invalid-encoding", `${found}. Pass the contents of a PEM, DER or JWK file, not its name.`);
}

function readText(given: string): KeyParts[] {
  const text = cleanPasted(given);
  if (isPem(text)) return readPem(text);
  if (text.includes("{")) return [readJwkText(text)];
  if (/(ecdsa-sha2-\w{1,9}|ssh-\w{1,9}) AAAA/.test(text)) throw notAKey("an OpenSSH public key");
  const hex = compactHex(text);
  const isHex = /^[0-9a-f]+$/i.test(hex);
  const bytes = isHex ? hexToBytes(hex.length % 2 ? `0${hex}` : hex) : readBase64(text);
  if (bytes && isDer(bytes)) return [readDer(bytes)];
  if (bytes && isHex && isBareLength(bytes.length)) throw notAKey("a bare point or scalar, which names no curve");
  return unknown(!text);
}

function readBytes(bytes: Uint8Array): KeyParts[] {
  if (isDer(bytes)) return [readDer(bytes)];
  const text = decodeFile(bytes);
  const isBinary = isBareLength(bytes.length) && /[^\s\p{Cf} -~]/u.test(text) && !/BEGIN|kty/.test(text);
  if (isBinary) throw notAKey("a bare point or scalar, which names no curve");
  return readText(text);
}

function read(data: unknown): KeyParts[] {
  const source = typeof data === "string" ? data : asBytes(data);
  if (source !== undefined) {
    checkLength(source.length, "The key");
    return typeof source === "string" ? readText(source) : readBytes(source);
  }
  if (typeof data === "object" && data !== null && !Array.isArray(data)) return [readJwk(data)];
  throw new CurveError("invalid-key", `A key is read from text, bytes or a JWK, not from ${kindOf(data)}.`);
}

function keyOf({ suite, d, points }: KeyParts): Key {
  if (!d) return publicKey(points[0] ?? suite.curve.identity);
  const key = privateKey(suite.curve, d);
  if (points.every((point) => point.equals(key.publicKey.point))) return key;
  throw new CurveError(
    "invalid-key",
    "The public key in the file is not that of its private key. The file is damaged.",
  );
}

/**
 * Reads PEM or DER (PKCS #8, SEC 1, SPKI), or a JWK, told apart by content. The key is fully validated.
 * @throws {CurveError} that says what the data is, if it is no usable key.
 */
export function importKey(data: string | Uint8Array | ArrayBuffer | object): Key {
  const keys = read(data).map(keyOf);
  const pointOf = (key: Key) => (key.type === "private" ? key.publicKey : key).point;
  return keys.reduce((kept, key) => {
    if (pointOf(key).equals(pointOf(kept))) return kept.type === "private" ? kept : key;
    throw new CurveError("invalid-key", `The text has ${keys.length} keys, which differ. Pass one of them.`);
  });
}

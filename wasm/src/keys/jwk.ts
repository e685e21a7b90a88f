// Keys as JSON: the JSON Web Keys of RFC 7517 and RFC 7518, section 6.2; and what `toJSON` gives.

import { base64urlnopad } from "@scure/base";
import { bytesToInteger, checkLength } from "../bytes.ts";
import { internalsOf } from "../curves/internals.ts";
import { findBuiltIn } from "../curves/names.ts";
import type { Point } from "../curves/point.ts";
import { CurveError, quoted } from "../errors.ts";
import { fromBase64, parseJson } from "../input/text.ts";
import type { KeyParts } from "./containers.ts";
import { type Domain, domains } from "./domain.ts";
import { notAKeyError, otherAlgorithmError, otherCurveError } from "./refusals.ts";
import type { Jwk, KeyUsage } from "./types.ts";
import { readUsage } from "./usage.ts";

/** The curves that IANA has registered for JWK. Only these are written; any is read, as other programs write more. */
const REGISTERED_CURVES = ["P-256", "P-384", "P-521"];

type Members = Readonly<Record<string, unknown>>;

export function writeJwk({ curve: { name } }: Domain, point: Point, usage: KeyUsage, d?: Uint8Array): Jwk {
  if (!REGISTERED_CURVES.includes(name)) {
    throw new CurveError(
      "invalid-option",
      `JWK has names for ${REGISTERED_CURVES.join(", ")}, but not ${name}. Export "pem" or "der".`,
    );
  }
  const both = point.toBytes().subarray(1);
  const [x, y] = [both.subarray(0, both.length / 2), both.subarray(both.length / 2)];
  return {
    kty: "EC",
    crv: name,
    x: base64urlnopad.encode(x),
    y: base64urlnopad.encode(y),
    ...(d && { d: base64urlnopad.encode(d) }),
    ...readUsage(usage, name),
  };
}

function refuse(message: string): never {
  throw new CurveError("invalid-key", message);
}

function bytesAt(jwk: Members, name: string): Uint8Array {
  const text = jwk[name];
  if (typeof text !== "string") refuse(`The JWK needs "${name}", as base64url text.`);
  checkLength(text.length, "The key");
  const bytes = fromBase64(text);
  if (!bytes) throw new CurveError("invalid-encoding", `The JWK's "${name}" is not base64url. Copy it again.`);
  return bytes;
}

function onlyKeyOfSet(given: Members): Members {
  const { keys } = given;
  if (!Array.isArray(keys)) return given;
  return keys.length === 1 ? Object(keys[0]) : refuse(`This is a set of ${keys.length} JWKs. Pass one of its keys.`);
}

function domainNamed(name: string): Domain {
  const named = findBuiltIn(name);
  const domain = domains().find(({ curve }) => internalsOf(curve) === named);
  if (!domain) throw otherCurveError(quoted(name));
  return domain;
}

function readJwk(jwk: Members): KeyParts {
  const { kty, crv } = jwk;
  if (kty === "RSA" || kty === "RSA-HSM") throw otherAlgorithmError("an RSA");
  if (kty === "oct") throw otherAlgorithmError("a symmetric");
  if (kty === "OKP") throw otherAlgorithmError(`an Edwards or Montgomery curve's (${quoted(crv)})`);
  // EC-HSM is Azure Key Vault's name for a key whose private half stays in hardware.
  if (kty !== "EC" && kty !== "EC-HSM")
    refuse(`A JWK of an elliptic-curve key has "kty": "EC", but here "kty" is ${quoted(kty)}.`);
  if (typeof crv !== "string") refuse('The JWK needs "crv", the name of its curve.');
  const domain = domainNamed(crv);
  const usage = readUsage(jwk, domain.curve.name);

  const d = jwk.d == null ? undefined : bytesAt(jwk, "d");
  if (d && jwk.x == null && jwk.y == null) {
    // With no public key to check d against, only its width can show that it has lost or gained a digit.
    if (d.length === domain.order.length) return { domain, usage, d, points: [] };
    refuse(`Without "x" and "y", the JWK's "d" must have ${domain.order.length} bytes. Copy the whole key again.`);
  }
  const coordinate = (name: string): bigint => bytesToInteger(bytesAt(jwk, name));
  return { domain, usage, d, points: [domain.curve.point(coordinate("x"), coordinate("y"))] };
}

/** Reads a JWK, a set of one JWK, or a public key's `toJSON`. */
export function readJson(given: object): KeyParts {
  const members = onlyKeyOfSet(given as Members);
  const { kty, type, curve, point } = members;
  if (kty !== undefined || (type ?? point) === undefined) return readJwk(members);
  if (typeof curve !== "string" || typeof point !== "string") {
    refuse("This object is no JWK. If it is a key, such as a CryptoKey or a KeyObject, export it first.");
  }
  if (type === "private") throw notAKeyError("the JSON of a private key, which leaves d out");
  const domain = domainNamed(curve);
  return { domain, points: [domain.curve.decode(point)] };
}

/** Matches the member that shows an object to be a key, in any kind of quotes: a JWK's "kty", or `toJSON`'s "point". */
const KEY_MEMBER = /\bkty\W{0,9}:|\bpoint\W{0,9}:\W{1,9}0[2-4][\da-f]{40}/g;

/** Parses JSON, also with a word processor's quotes, or in the form in which a console prints an object. */
const parseObject = (text: string): unknown =>
  parseJson(text) ??
  parseJson(
    text
      .replace(/\s/g, "")
      .replace(/['“”„‘’]/g, '"')
      .replace(/([{,])(\w+):/g, '$1"$2":')
      .replace(/,([}\]])/g, "$1"),
  );

const inBraces = (text: string): string => text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);

/**
 * The keys in a text's JSON: the outermost object if it is a key or a set, and otherwise each innermost one that is.
 * @param plain The same text with its escapes undone.
 */
export function readJsonText(text: string, plain: string): KeyParts[] {
  const count = plain.includes("{") ? (plain.match(KEY_MEMBER)?.length ?? 0) : 0;
  if (!count) return [];
  const whole: Members = Object(parseJson(inBraces(text)) ?? parseObject(inBraces(plain)));
  if (whole.kty || whole.keys) return [readJson(whole)];
  const keys = (plain.match(/\{[^{}]*\}/g) ?? []).filter((part) => part.search(KEY_MEMBER) >= 0).map(parseObject);
  if (keys.filter(Boolean).length === count) return keys.map((key) => readJson(Object(key)));
  throw new CurveError("invalid-encoding", "The JWK is not valid JSON. Copy the whole of it again.");
}

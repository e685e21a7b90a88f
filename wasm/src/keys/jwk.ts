// Keys as JSON: the JSON Web Keys of RFC 7517 and RFC 7518, section 6.2; and what `toJSON` gives.

import { base64urlnopad } from "@scure/base";
import { bytesToInteger, checkLength } from "../bytes.ts";
import { internalsOf } from "../curves/internals.ts";
import { findBuiltIn } from "../curves/names.ts";
import type { Point } from "../curves/point.ts";
import { CurveError, quoted } from "../errors.ts";
import { fromBase64, parseJson } from "../input/text.ts";
import type { KeyParts } from "./containers.ts";
import { notAKey, otherCurve, otherKind } from "./foreign.ts";
import { type Suite, suites } from "./suite.ts";
import type { Jwk, KeyUsage } from "./types.ts";
import { readUsage } from "./usage.ts";

/** Those that IANA has registered. Other programs write more names, so any is read. */
const NAMED = ["P-256", "P-384", "P-521"];

type Members = Readonly<Record<string, unknown>>;

export function writeJwk({ curve: { name } }: Suite, point: Point, usage: KeyUsage, d?: Uint8Array): Jwk {
  if (!NAMED.includes(name)) {
    throw new CurveError(
      "invalid-option",
      `JWK has names for ${NAMED.join(", ")}, but not ${name}. Export "pem" or "der".`,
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

function onlyKey(given: Members): Members {
  const { keys } = given;
  if (!Array.isArray(keys)) return given;
  return keys.length === 1 ? Object(keys[0]) : refuse(`This is a set of ${keys.length} JWKs. Pass one of its keys.`);
}

function suiteNamed(name: string): Suite {
  const named = findBuiltIn(name);
  const suite = suites().find(({ curve }) => internalsOf(curve) === named);
  if (!suite) throw otherCurve(quoted(name));
  return suite;
}

function readJwk(jwk: Members): KeyParts {
  const { kty, crv } = jwk;
  if (kty === "RSA" || kty === "RSA-HSM") throw otherKind("an RSA");
  if (kty === "oct") throw otherKind("a symmetric");
  if (kty === "OKP") throw otherKind(`an Edwards or Montgomery curve's (${quoted(crv)})`);
  // EC-HSM is Azure Key Vault's name for a key whose private half stays in hardware.
  if (kty !== "EC" && kty !== "EC-HSM")
    refuse(`A JWK of an elliptic-curve key has "kty": "EC", but here "kty" is ${quoted(kty)}.`);
  if (typeof crv !== "string") refuse('The JWK needs "crv", the name of its curve.');
  const suite = suiteNamed(crv);
  const usage = readUsage(jwk, suite.curve.name);

  const d = jwk.d == null ? undefined : bytesAt(jwk, "d");
  if (d && jwk.x == null && jwk.y == null) {
    // Nothing but its width can show that d has lost or gained a digit.
    if (d.length === suite.order.length) return { suite, usage, d, points: [] };
    refuse(`Without "x" and "y", the JWK's "d" must have ${suite.order.length} bytes. Copy the whole key again.`);
  }
  const coordinate = (name: string): bigint => bytesToInteger(bytesAt(jwk, name));
  return { suite, usage, d, points: [suite.curve.point(coordinate("x"), coordinate("y"))] };
}

export function readJson(given: object): KeyParts {
  const members = onlyKey(given as Members);
  const { kty, type, curve, point } = members;
  if (kty !== undefined || (type ?? point) === undefined) return readJwk(members);
  if (typeof curve !== "string" || typeof point !== "string") {
    refuse("This object is no JWK. If it is a key, such as a CryptoKey or a KeyObject, export it first.");
  }
  if (type === "private") throw notAKey("the JSON of a private key, which leaves d out");
  const suite = suiteNamed(curve);
  return { suite, points: [suite.curve.decode(point)] };
}

/** The member that marks a key in JSON, whatever its quotes. */
const KEY_MEMBER = /\bkty\W{0,9}:|\bpoint\W{0,9}:\W{1,9}0[2-4][\da-f]{40}/g;

/** JSON, also with a word processor's quotes, or as a console prints an object. */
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

/** The keys in a text's JSON: the whole of it, or else each innermost object that is one. `plain` has no escapes. */
export function readJsonText(text: string, plain: string): KeyParts[] {
  const count = plain.includes("{") ? (plain.match(KEY_MEMBER)?.length ?? 0) : 0;
  if (!count) return [];
  const whole: Members = Object(parseJson(inBraces(text)) ?? parseObject(inBraces(plain)));
  if (whole.kty || whole.keys) return [readJson(whole)];
  const keys = (plain.match(/\{[^{}]*\}/g) ?? []).filter((part) => part.search(KEY_MEMBER) >= 0).map(parseObject);
  if (keys.filter(Boolean).length === count) return keys.map((key) => readJson(Object(key)));
  throw new CurveError("invalid-encoding", "The JWK is not valid JSON. Copy the whole of it again.");
}

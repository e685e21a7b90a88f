// JSON Web Keys: RFC 7517, and RFC 7518, section 6.2.
import { bytesToInteger, checkLength } from "../bytes.ts";
import { CurveError, quoted } from "../errors.ts";
import { findCurve } from "../names.ts";
import type { Point } from "../point.ts";
import { fromBase64, toBase64 } from "./charset.ts";
import type { KeyParts } from "./containers.ts";
import { otherCurve, otherKind } from "./foreign.ts";
import { type Suite, suites } from "./suite.ts";
import type { Jwk } from "./types.ts";

/** Those that IANA has registered. Other programs write more names, so any is read. */
const NAMED = ["P-256", "P-384", "P-521"];

type Members = Readonly<Record<string, unknown>>;

const base64url = (bytes: Uint8Array): string =>
  toBase64(bytes).replaceAll("=", "").replaceAll("+", "-").replaceAll("/", "_");

export function writeJwk({ curve: { name } }: Suite, point: Point, d?: Uint8Array): Jwk {
  if (!NAMED.includes(name)) {
    throw new CurveError(
      "invalid-option",
      `JWK has names for ${NAMED.join(", ")}, but not ${name}. Export "pem" or "der".`,
    );
  }
  const both = point.toBytes().subarray(1);
  const [x, y] = [both.subarray(0, both.length / 2), both.subarray(both.length / 2)];
  return { kty: "EC", crv: name, x: base64url(x), y: base64url(y), ...(d && { d: base64url(d) }) };
}

function refuse(message: string): never {
  throw new CurveError("invalid-key", message);
}

function bytesAt(jwk: Members, name: string): Uint8Array {
  const text = jwk[name];
  if (typeof text !== "string") refuse(`The JWK needs "${name}", as base64url text.`);
  checkLength(text.length, "The key");
  const bytes = fromBase64(text.replace(/\s/g, ""));
  if (!bytes) throw new CurveError("invalid-encoding", `The JWK's "${name}" is not base64url. Copy it again.`);
  return bytes;
}

function onlyKey(given: Members): Members {
  const { keys } = given;
  if (!Array.isArray(keys)) return given;
  return keys.length === 1 ? Object(keys[0]) : refuse(`This is a set of ${keys.length} JWKs. Pass one of its keys.`);
}

export function readJwk(given: object): KeyParts {
  const jwk = onlyKey(given as Members);
  const { kty, crv } = jwk;
  if (kty === "RSA") throw otherKind("an RSA");
  if (kty === "oct") throw otherKind("a symmetric");
  if (kty === "OKP") throw otherKind(`an Edwards or Montgomery curve's (${quoted(crv)})`);
  if ("type" in jwk && kty === undefined) refuse("This object is no JWK. Export a CryptoKey or a KeyObject first.");
  if (kty !== "EC") refuse(`A JWK of an elliptic-curve key has "kty": "EC", but here "kty" is ${quoted(kty)}.`);
  if (typeof crv !== "string") refuse('The JWK needs "crv", the name of its curve.');
  const named = findCurve(crv);
  const suite = suites().find(({ curve }) => curve === named);
  if (!suite) throw otherCurve(quoted(crv));

  const d = jwk.d === undefined ? undefined : bytesAt(jwk, "d");
  if (d && jwk.x === undefined && jwk.y === undefined) return { suite, d, points: [] };
  const coordinate = (name: string): bigint => bytesToInteger(bytesAt(jwk, name));
  return { suite, d, points: [suite.curve.point(coordinate("x"), coordinate("y"))] };
}

/** JSON among other text, as JSON's own string, with a word processor's quotes, or as a console prints an object. */
export function readJwkText(text: string): KeyParts {
  const written = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
  const mended = written
    .replace(/\\[rnt]|\s/g, "")
    .replace(/\\"|['“”„‘’]/g, '"')
    .replace(/([{,])(\w+):/g, '$1"$2":')
    .replace(/,([}\]])/g, "$1");
  for (const candidate of [written, mended]) {
    let jwk: object;
    try {
      jwk = JSON.parse(candidate);
    } catch {
      continue; // the parser's own message quotes the text, which may hold d
    }
    return readJwk(jwk);
  }
  throw new CurveError("invalid-encoding", "The JWK is not valid JSON. Copy the whole of it again.");
}

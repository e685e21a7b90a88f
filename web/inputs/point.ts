import type { Curve, Point } from "scalarscope";
import { importKey } from "scalarscope/keys";
import { attempt, InputError } from "../state/attempt.ts";
import type { Parser } from "../state/query.ts";
import { elementText } from "../text/format.ts";
import { readInteger } from "./scalar.ts";
import { NO_PRIVATE_KEYS, refusePrivateKey } from "./secrets.ts";

export interface ReadPoint {
  readonly value: Point;
  /** How the text was understood. */
  readonly notation: string;
}

export const PUBLIC_KEY = "a public key";

/** PEM, a JWK, SSH's form, or DER: in base64, or in hex with the identifier of elliptic-curve keys. */
const isKeyFile = (text: string): boolean =>
  /BEGIN|\{|^\W*M[\w+/-]{15}|^(ssh|ecdsa)-/.test(text) || /06072a8648ce3d0201/i.test(text.replace(/0x|[\s:,]/gi, ""));

function pointOfKey(text: string, curve: Curve): Point {
  const key = importKey(text);
  if (key.type === "private") throw new InputError(NO_PRIVATE_KEYS);
  const { value } = attempt(() => key.point.to(curve));
  if (!value) throw new InputError(`That key is on ${key.curve.name}. Choose that curve, then paste it again.`);
  return value;
}

/** `G`, a multiple such as `5G`, `O`, coordinates as `(x, y)` or `(X, Y, Z)`, SEC 1 hex, or a public key's file. */
export function readPoint(text: string, curve: Curve): ReadPoint {
  refusePrivateKey(text);
  if (isKeyFile(text)) return { value: pointOfKey(text, curve), notation: PUBLIC_KEY };
  const trimmed = text.trim();
  const integer = (part: string) => readInteger(part, curve).value;
  if (/^g$/i.test(trimmed)) return { value: curve.G, notation: "the base point" };
  if (/^(o|0|∞|infinity)$/i.test(trimmed)) return { value: curve.identity, notation: "the identity" };

  if (/g$/i.test(trimmed)) {
    const factor = trimmed
      .slice(0, -1)
      .trim()
      .replace(/[*·×]$/, "");
    const multiple = integer(/^[-−]$/.test(factor) ? "-1" : factor);
    // With no options, reading the same text a few times would stop the page to build a table for G.
    return { value: curve.G.multiplyUnsafe(multiple, {}), notation: "a multiple of G" };
  }

  const [x, y, z, ...more] = trimmed.replace(/^[([]|[)\]]$/g, "").split(",");
  if (x !== undefined && y !== undefined && more.length === 0) {
    return { value: curve.point(integer(x), integer(y), z === undefined ? 1n : integer(z)), notation: "coordinates" };
  }
  return { value: curve.decode(trimmed), notation: "SEC 1 hex" };
}

export const pointOn =
  (curve: Curve): Parser<Point> =>
  (text) =>
    readPoint(text, curve).value;

/** Text that `readPoint` reads back, for a point that the user clicked. */
export function pointText(point: Point): string {
  if (point.isIdentity) return "O";
  const coordinates = point.x === null ? point.coordinates : point.coordinates.slice(0, 2);
  return `(${coordinates.map((value) => elementText(value, point.curve.field)).join(", ")})`;
}

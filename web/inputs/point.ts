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

/** PEM or JSON, also encoded for a URL or in base64; SSH's form; or DER: in base64, or in hex with the identifier of elliptic-curve keys. */
const isKeyFile = (text: string): boolean =>
  /BEGIN|\{|%7B|^\W*(M|LS0t|eyJ)[\w+/-]{15}|^(sk|ssh|ecdsa)-/.test(text) ||
  /06072a8648ce3d0201/i.test(text.replace(/0x|[\s:,]/gi, ""));

function pointOfKey(text: string, curve: Curve): Point {
  const key = importKey(text);
  if (key.type === "private") throw new InputError(NO_PRIVATE_KEYS);
  const { value } = attempt(() => key.point.to(curve));
  if (!value) throw new InputError(`That key is on ${key.curve.name}. Choose that curve, then paste it again.`);
  return value;
}

const FORMS = "Write a point as 5G, as (x, y), as O, or in SEC 1 hex.";

/** The coordinates in "(x, y)", "(X : Y : Z)" or "x = 1, y = 2". Outside brackets, colons part the bytes of hex. */
function coordinatesIn(text: string): string[] {
  const bare = text.replace(/^[([]|[)\]]$/g, "");
  if (/^\s*[xu]\s*=/i.test(bare)) return bare.split(/[,;]?\s*[uvxyz]\s*=/i).slice(1);
  return bare.split(bare === text ? /[,;]/ : /[,;:]/);
}

function pointAt([x = "", y = "", z = "1"]: readonly string[], curve: Curve, twin: Curve | undefined): ReadPoint {
  const [X = 0n, Y = 0n, Z] = [x, y, z].map((part) => readInteger(part, curve).value);
  const own = attempt(() => curve.point(X, Y, Z));
  if (own.value) return { value: own.value, notation: "coordinates" };
  const image = attempt(() => twin?.point(X, Y, Z).to(curve)).value;
  if (!image) throw new InputError(own.problem);
  return { value: image, notation: "from the other form" };
}

/**
 * `G`, a multiple such as `5G`, `O`, coordinates, SEC 1 hex, or a public key's file. Coordinates that are not on `curve`
 * may be on `twin`, another model of it that the view shows too.
 */
export function readPoint(text: string, curve: Curve, twin?: Curve): ReadPoint {
  refusePrivateKey(text);
  if (isKeyFile(text)) return { value: pointOfKey(text, curve), notation: PUBLIC_KEY };
  const trimmed = text.trim();
  if (/^g$/i.test(trimmed)) return { value: curve.G, notation: "the base point" };
  if (/^(o|0|∞|infinity)$/i.test(trimmed)) return { value: curve.identity, notation: "the identity" };

  if (/^[^g]*g$/i.test(trimmed)) {
    const factor = trimmed
      .slice(0, -1)
      .trim()
      .replace(/[*·×]$/, "")
      .replace(/^\[(.*)\]$/, "$1");
    const multiple = readInteger(/^[-−]$/.test(factor) ? "-1" : factor, curve).value;
    // With no options, reading the same text a few times would stop the page to build a table for G.
    return { value: curve.G.multiplyUnsafe(multiple, {}), notation: "a multiple of G" };
  }

  const parts = coordinatesIn(trimmed);
  if (parts.length === 2 || parts.length === 3) return pointAt(parts, curve, twin);
  if (/g|^[([]/i.test(trimmed)) throw new InputError(FORMS);
  const decoded = attempt(() => curve.decode(trimmed));
  if (decoded.value)
    return { value: decoded.value, notation: /[h-wyz+/=]/i.test(trimmed) ? "SEC 1 in base64" : "SEC 1 hex" };
  const spaced = trimmed.split(/\s+/);
  if (spaced.length === 2) return pointAt(spaced, curve, twin);
  throw new InputError(decoded.problem);
}

export const pointOn =
  (curve: Curve, twin?: Curve): Parser<Point> =>
  (text) =>
    readPoint(text, curve, twin).value;

/** Text that `readPoint` reads back, for a point that the user clicked. */
export function pointText(point: Point): string {
  if (point.isIdentity) return "O";
  const coordinates = point.x === null ? point.coordinates : point.coordinates.slice(0, 2);
  return `(${coordinates.map((value) => elementText(value, point.curve.field)).join(", ")})`;
}

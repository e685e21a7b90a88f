import type { Curve, Point } from "scalarscope";
import type { Parser } from "../state/query.ts";
import { elementText } from "../text/format.ts";
import { readInteger } from "./scalar.ts";

export interface ReadPoint {
  readonly value: Point;
  /** How the text was understood. */
  readonly notation: string;
}

/** `G`, a multiple such as `5G`, `O`, coordinates as `(x, y)` or `(X, Y, Z)`, or SEC 1 hex. */
export function readPoint(text: string, curve: Curve): ReadPoint {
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
    return { value: curve.G.multiplyUnsafe(multiple), notation: "a multiple of G" };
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

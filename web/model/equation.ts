// Equations and counts as `SvgRich` reads them.
import type { Curve, Field } from "scalarscope";
import type { RealCurve } from "../views/curve/reals.ts";
import { bitLength, decimal } from "./format.ts";

const LONGEST_SHOWN = 9999n;

function term(coefficient: number | string, monomial: string): string {
  if (coefficient === 0) return "";
  if (typeof coefficient === "string") return ` + ${coefficient}${monomial}`;
  const size = Math.abs(coefficient);
  return ` ${coefficient < 0 ? "−" : "+"} ${size === 1 && monomial ? "" : size}${monomial}`;
}

export const realEquation = ({ a, b }: RealCurve): string => `y^2 = x^3${term(a, "x")}${term(b, "")}`;

/** With each coefficient written out where it is short, and by its letter where it is not. */
export function equationOf({ model, field, parameters }: Curve): string {
  const coefficient = (name: keyof typeof parameters): number | string => {
    const value = parameters[name] ?? 0n;
    if (field.kind === "binary") return value <= 1n ? Number(value) : name;
    if (field.p - value < 10n && field.p > 20n) return Number(value - field.p);
    return value <= LONGEST_SHOWN ? Number(value) : name;
  };
  if (model === "binary") return `y^2 + xy = x^3${term(coefficient("a"), "x^2")}${term(coefficient("b"), "")}`;
  if (model === "hessian") return `x^3 + y^3 + 1 = ${term(coefficient("D"), "xy").replace(" + ", "").trim() || 0}`;
  if (model !== "dik3") return `y^2 = x^3${term(coefficient("a"), "x")}${term(coefficient("b"), "")}`;
  const u = coefficient("u");
  return `y^2 = x^3${term(typeof u === "number" ? 3 * u : "3u", "(x + 1)^2")}`;
}

/** Words with `$mathematics$`, to follow an equation. */
function fieldWords(field: Field): string {
  if (field.kind === "binary") return `over GF($2^{${field.m}}$)`;
  return field.p <= 100n * LONGEST_SHOWN ? `modulo ${field.p}` : `modulo a ${bitLength(field.p)}-bit prime`;
}

/** A curve's equation and its field, as words with `$mathematics$`. */
export const curveWords = (curve: Curve): string => `$${equationOf(curve)}$ ${fieldWords(curve.field)}`;

/** A count in full, or, with `$mathematics$`, the power of ten that it reaches. */
export const roughly = (count: bigint): string =>
  count < 10n ** 9n ? decimal(Number(count)) : `some $10^{${String(count).length - 1}}$`;

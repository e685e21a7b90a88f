import type { Curve, Method } from "scalarscope";
import { InputError } from "./links/attempt.ts";
import { oneOf, type Read } from "./links/query.ts";

const KOBLITZ = "needs a Koblitz curve";

/** Words for people. Which methods exist, and on which curves, is for `curve.methods` to say. */
const WORDS: Readonly<Record<string, { label: string; needs?: string }>> = {
  binary: { label: "Double-and-add" },
  "binary-rtl": { label: "Double-and-add from the right" },
  naf: { label: "NAF" },
  wnaf: { label: "w-NAF" },
  hbtns: { label: "HBTNS" },
  hbtf: { label: "w-HBTF" },
  "db-greedy": { label: "Greedy chain" },
  "db-optimal": { label: "Optimal chain" },
  tnaf: { label: "τNAF", needs: KOBLITZ },
  wtnaf: { label: "w-τNAF", needs: KOBLITZ },
  "wtnaf-lambda": { label: "w-τNAF in λ", needs: KOBLITZ },
  halving: { label: "Halve-and-add", needs: "needs a binary curve with cofactor 2" },
  ladder: { label: "Montgomery ladder" },
  "ladder-baseline": { label: "Baseline XZ ladder", needs: "needs a binary curve" },
  "huff-ladder": { label: "Huff ladder", needs: "needs a binary curve with a Huff model" },
  "constant-time": { label: "Constant-time" },
  comb: { label: "Comb" },
  "constant-comb": { label: "Constant-time comb" },
  comb2: { label: "Two-table comb" },
  "tau-comb": { label: "τ-comb", needs: KOBLITZ },
  "tau-comb2": { label: "Two-table τ-comb", needs: KOBLITZ },
  "tau-comb2-lambda": { label: "Two-table τ-comb in λ", needs: KOBLITZ },
  shamir: { label: "Shamir’s trick" },
  jsf: { label: "JSF" },
  interleave: { label: "Interleaving" },
  jdbc: { label: "Joint double-base chain" },
  hbtjf: { label: "HBTJF" },
  rhbtjf: { label: "RHBTJF" },
  "tau-interleave": { label: "τ-interleaving", needs: KOBLITZ },
  "tau-interleave-lambda": { label: "τ-interleaving in λ", needs: KOBLITZ },
};

export const knownMethods: readonly string[] = Object.keys(WORDS);

/** "w-HBTF", or "12-HBTF" once the window is known. */
export function methodLabel(name: string, w?: number): string {
  const label = WORDS[name]?.label ?? name;
  if (w === undefined) return label;
  return label.startsWith("w-") ? `${w}${label.slice(1)}` : `${label}, w = ${w}`;
}

export const findMethod = (curve: Curve, name: string): Method | undefined =>
  curve.methods.find((method) => method.name === name);

/** Why a curve that does not list the method cannot use it. */
export const whyUnavailable = (name: string): string => WORDS[name]?.needs ?? "is not available on this curve";

/** The method called `text`, which must be among those that the view offers and that the curve lists. */
export function readMethodName(text: string, curve: Curve, offered: readonly string[]): Method {
  const method = findMethod(curve, oneOf(offered)(text));
  if (!method) throw new InputError(`${methodLabel(text)} ${whyUnavailable(text)}.`);
  return method;
}

/** A method with its window; `w` is `undefined` where the method has none. */
export interface MethodChoice {
  readonly method: Method;
  readonly w: number | undefined;
}

/** Reads the keys `method` and `w`. */
export function readMethod(read: Read, curve: Curve, offered: readonly string[], fallback: string): MethodChoice {
  const method = read("method", fallback, (text) => readMethodName(text, curve, offered));
  const w = read("w", String(method.defaultWindow ?? ""), (text) => {
    if (method.windows.length > 0) return Number(oneOf(method.windows.map(String))(text));
    if (text !== "") throw new InputError(`${methodLabel(method.name)} has no window.`);
    return undefined;
  });
  return { method, w };
}

import type { Curve, Method } from "scalarscope";
import { linkTo, type Patch } from "./address.ts";
import { InputError, oneOf, type Read } from "./query.ts";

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

interface Idea {
  readonly text: string;
  /** The view that draws it, and the method there that shows the idea, if not this one. */
  readonly drawn?: readonly [path: string, method?: string | null];
}

const STAIRCASE = ["/staircase"] as const;
const COMB = ["/comb"] as const;
const LAMBDA = "in λ-coordinates, where an addition is cheaper.";

/** Each method in one sentence, for someone who has not met its name. */
export const IDEAS: Readonly<Record<string, Idea>> = {
  binary: {
    text: "Reads the bits of k from the top: a doubling for each, and an addition for each 1.",
    drawn: STAIRCASE,
  },
  "binary-rtl": { text: "Doubles P again and again, and adds up the powers that the bits of k name." },
  naf: {
    text: "The non-adjacent form allows the digit −1, so that only a third of the digits need an addition.",
    drawn: STAIRCASE,
  },
  wnaf: {
    text: "The windowed non-adjacent form has larger digits, further apart, and a table of their points.",
    drawn: STAIRCASE,
  },
  hbtns: {
    text: "The hybrid binary-ternary number system divides k by 3 whenever it can, and otherwise by 2.",
    drawn: STAIRCASE,
  },
  hbtf: {
    text: "The windowed hybrid binary-ternary form picks each digit, from a table, to leave a multiple of w.",
    drawn: STAIRCASE,
  },
  "db-greedy": {
    text: "A chain in the bases 2 and 3 that always takes the nearest term off what is left of k.",
    drawn: STAIRCASE,
  },
  "db-optimal": {
    text: "The cheapest chain in the bases 2 and 3 with the digits ±1, found by a search.",
    drawn: STAIRCASE,
  },
  tnaf: { text: "The non-adjacent form in base τ: the nearly free Frobenius map takes the place of doubling." },
  wtnaf: { text: "Frobenius maps in place of doublings, with larger digits, further apart, from a table." },
  "wtnaf-lambda": { text: `The windowed form in base τ, ${LAMBDA}` },
  halving: { text: "Halves points in place of doubling them, which on these curves is cheaper." },
  ladder: {
    text: "Holds two points that differ by P, and makes one addition and one doubling for every bit.",
    drawn: ["/leak"],
  },
  "ladder-baseline": {
    text: "The Montgomery ladder on x alone, with P left unprepared: what the Huff ladder was measured against.",
  },
  "huff-ladder": {
    text: "Carries P to a binary Huff curve, climbs the Montgomery ladder there, and comes back.",
    drawn: ["/huff", null],
  },
  "constant-time": {
    text: "What the library runs on a secret scalar: the same operations and addresses for every k.",
    drawn: ["/leak"],
  },
  comb: {
    text: "Stacks the bits of k in w rows, and adds a whole column at once from a table built for P.",
    drawn: COMB,
  },
  "constant-comb": {
    text: "What the library runs on a secret multiple of G: a comb that reads its whole table every time.",
  },
  comb2: { text: "A comb with a second table, for half as many doublings.", drawn: COMB },
  "tau-comb": { text: "A comb in base τ: the nearly free Frobenius map takes the place of doubling.", drawn: COMB },
  "tau-comb2": { text: "A comb in base τ with a second table, for half as many Frobenius maps.", drawn: COMB },
  "tau-comb2-lambda": { text: `The two-table τ-comb, ${LAMBDA}`, drawn: ["/comb", "tau-comb2"] },
  shamir: { text: "Reads the bits of k and l together, so that both share one run of doublings.", drawn: STAIRCASE },
  jsf: {
    text: "The joint sparse form gives k and l the digits 0 and ±1, so that half of the columns are empty.",
    drawn: STAIRCASE,
  },
  interleave: {
    text: "Writes k and l as windowed non-adjacent forms, a table each, and shares the doublings.",
    drawn: STAIRCASE,
  },
  jdbc: { text: "One chain in the bases 2 and 3 for both scalars, with the digits 0 and ±1.", drawn: STAIRCASE },
  hbtjf: {
    text: "The hybrid binary-ternary joint form picks digits, from a table, that leave both scalars multiples of 6.",
    drawn: STAIRCASE,
  },
  rhbtjf: {
    text: "The reduced hybrid binary-ternary joint form keeps to the digits 0 and ±1, and so to a small table.",
    drawn: STAIRCASE,
  },
  "tau-interleave": { text: "Writes k and l in base τ, a table each, and shares the Frobenius maps." },
  "tau-interleave-lambda": { text: `Interleaving in base τ, ${LAMBDA}` },
};

/** The link to the view that draws a method, if one does, with the same inputs and window. */
export function drawingLink(name: string, w: number | undefined, inputs: Patch): string | undefined {
  const [path, method = name] = IDEAS[name]?.drawn ?? [];
  return path && linkTo(path, { ...inputs, method, w: w ?? null });
}

export const methodsFor = (curve: Curve): string[] => [
  ...new Set([...knownMethods, ...curve.methods.map(({ name }) => name)]),
];

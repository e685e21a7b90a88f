// From a caller's options to a row of the registry.

import { features } from "../binding/curves.ts";
import { FEATURES } from "../binding/layout.ts";
import type { Spec } from "../binding/memory.ts";
import type { Choice } from "../binding/multiply.ts";
import { type Row, readRegistry } from "../binding/registry.ts";
import { CurveError, kindOf, quoted } from "../errors.ts";
import { optionsOf } from "../input/arguments.ts";
import type { Method } from "../types.ts";
import { costsOf, defaultCosts } from "./costs.ts";

/** A kind of call: which methods it takes, and where the others belong. */
export interface Use {
  readonly takes: (row: Row) => boolean;
  /** Of those, which may serve when none is named. Without this, a name is required. */
  readonly prefers?: (row: Row) => boolean;
  readonly refusal: (row: Row) => string;
}

const isPair = (row: Row): boolean => row.kind === "double";
const wrongArity = (row: Row): string =>
  isPair(row)
    ? `${row.name} computes kP + lQ. Use it with mulAddUnsafe, tracePair or recodePair`
    : `${row.name} takes one scalar. Use it with multiplyUnsafe, trace or recode`;
const isPublic = (kind: Row["kind"]) => (row: Row) => row.kind === kind && row.timing !== "constant";
const isBinaryLadder = (row: Row): boolean => row.timing === "regular" && !(row.needs & FEATURES.prime);

export const USES = {
  single: {
    takes: (row) => row.multiplies && !isPair(row),
    prefers: isPublic("single"),
    refusal: (row) => (row.multiplies ? wrongArity(row) : `${row.name} is a form for recode only`),
  },
  pair: { takes: isPair, prefers: isPublic("double"), refusal: wrongArity },
  table: {
    takes: (row) => row.kind === "fixed" || (row.kind === "single" && (row.windows.length > 0 || isBinaryLadder(row))),
    prefers: isPublic("fixed"),
    refusal: (row) => `${row.name} has no table to keep`,
  },
  recode: { takes: (row) => !isPair(row), refusal: wrongArity },
  recodePair: { takes: isPair, refusal: wrongArity },
} as const satisfies Record<string, Use>;

function lack(row: Row): string {
  if (row.needs & FEATURES.frobenius) return "a Koblitz curve (binary, in Weierstrass form, with a = 0 or 1 and b = 1)";
  if (row.needs & FEATURES.halving) return "a binary curve in Weierstrass form with odd m, prime n and h = 2";
  return row.needs & FEATURES.huff ? "a curve over a binary field with a Huff model" : "a curve over a binary field";
}

function windowOf(row: Row, w: unknown): number {
  if (w === undefined) return row.window;
  if (typeof w === "number" && row.windows.includes(w)) return w;
  const given = typeof w === "number" ? w : kindOf(w);
  const valid = row.windows.length ? `takes w = ${row.windows.join(", ")}, not ${given}` : "has no window. Leave w out";
  throw new CurveError("invalid-option", `${row.name} ${valid}.`);
}

/** The methods of one curve, or of none: then every form that can be recoded. */
export class Methods {
  readonly listed: readonly Method[];
  readonly #all: readonly Row[];
  readonly #supported: readonly Row[];
  readonly #ranked: readonly Row[];

  /** @param pricedOn The curve whose operations give `db-optimal` its default costs. */
  constructor(
    readonly curveName: string,
    readonly spec: Spec | undefined,
    readonly pricedOn: Spec,
  ) {
    const has = spec ? features(spec) : ~0;
    this.#all = readRegistry(spec);
    this.#supported = this.#all.filter(({ needs }) => (has & needs) === needs);
    this.#ranked = this.#supported.filter(({ rank }) => rank >= 0).sort((a, b) => a.rank - b.rank);
    const listed = this.#supported.filter((row) => row.multiplies);
    this.listed = Object.freeze(
      listed.map(({ name, kind, timing, windows, window }) =>
        Object.freeze({ name, kind, timing, windows, defaultWindow: windows.length ? window : undefined }),
      ),
    );
  }

  /** The fastest constant-time method for any point, or for one that is worth a table. */
  secret(kind: "single" | "fixed"): Choice {
    const row = this.#ranked.find((row) => row.timing === "constant" && row.kind === kind);
    if (!row) throw new RangeError(`The registry ranks no constant-time method of kind ${kind}.`);
    return { row, w: row.window };
  }

  /** @throws {CurveError} `unsupported-method`, naming the methods that would work, or `invalid-option`. */
  choose(use: Use, options: unknown): Choice {
    return this.settle(use, optionsOf(options, ["method", "w", "costs"]));
  }

  /** Like {@link choose}, for options whose keys are checked. */
  settle(use: Use, { method, w, costs }: { method?: unknown; w?: unknown; costs?: unknown }): Choice {
    const row = method === undefined ? this.#fastest(use, w) : this.#named(use, method);
    const priced = row.name === "db-optimal";
    if (costs !== undefined && !priced) throw new CurveError("invalid-option", "Only db-optimal takes costs.");
    if (!priced) return { row, w: windowOf(row, w) };
    return { row, w: windowOf(row, w), costs: costs === undefined ? defaultCosts(this.pricedOn) : costsOf(costs) };
  }

  #usable(use: Use): string {
    return [...new Set(this.#supported.filter(use.takes).map(({ name }) => name))].join(", ");
  }

  #fastest(use: Use, w: unknown): Row {
    const { prefers } = use;
    const row =
      prefers && this.#ranked.find((row) => prefers(row) && (w === undefined || row.windows.includes(w as number)));
    if (row) return row;
    const need = prefers ? "No default method takes that w, so name one" : "Name a method";
    throw new CurveError("invalid-option", `${need}, as in { method: "…" }: ${this.#usable(use)}.`);
  }

  #named(use: Use, name: unknown): Row {
    const supported = this.#supported.find((row) => row.name === name);
    if (supported && use.takes(supported)) return supported;
    if (typeof name !== "string") throw new CurveError("invalid-option", `method must be a name, not ${kindOf(name)}.`);
    const known = this.#all.find((row) => row.name === name);
    let cause = `There is no method ${quoted(name)}`;
    if (known)
      cause = supported ? use.refusal(supported) : `${this.curveName} cannot use ${name}, which needs ${lack(known)}`;
    throw new CurveError("unsupported-method", `${cause}. Try one of: ${this.#usable(use)}.`);
  }
}

// The core's enumerations, each in the order of its C twin, and the exports of wasm/exports.h and wasm/lab.c.
import type { Model } from "../types.ts";

export const MODELS = ["weierstrass", "dik3", "binary", "huff", "hessian"] as const satisfies readonly Model[];
export const KINDS = ["single", "fixed", "double"] as const;
export const TIMINGS = ["variable", "regular", "constant"] as const;
export const STEP_KINDS = ["load", "double", "triple", "frobenius", "add", "subtract", "halve"] as const;
export const NODE_KINDS = [
  "input",
  "constant",
  "mul",
  "mulFixed",
  "sqr",
  "inv",
  "root",
  "halfTrace",
  "linear",
] as const;
export const FEATURES = { prime: 1, binary: 2, huff: 4, frobenius: 8, halving: 16 } as const;

export const STATUSES = [
  "ok",
  "composite-modulus",
  "reducible-modulus",
  "singular",
  "cubes-not-unique",
  "supersingular",
  "base-off-curve",
  "wrong-order",
  "composite-order",
  "outside-hasse",
  "wrong-cofactor",
  "cofactor-needed",
  "trivial-group",
  "no-such-model",
  "out-of-range",
  "off-curve",
  "no-point-at-x",
] as const;
export type Status = (typeof STATUSES)[number];

export const OPERATIONS = [
  "load",
  "double",
  "triple",
  "frobenius",
  "halve",
  "add",
  "addSubtract",
  "addDistinct",
  "addComplete",
  "negate",
  "leave",
  "recover",
  "difference",
  "theta",
  "phi",
  "psi",
  "omega",
  "shortcut",
] as const;

/** The member of an enumeration that the core has named by its number. */
export function member<T>(list: readonly T[], index: number): T {
  const value = list[index];
  if (value === undefined) throw new RangeError("The binding does not match core.wasm.");
  return value;
}

export const NATURAL_BYTES = 80;
export const RECORD_BYTES = 304;
export const NODE_BYTES = 112;
export const MAX_FIELD_BITS = 576;
export const MAX_SCALAR_BITS = 8192;
export const SMALL_FIELD_BITS = 20;

type Functions =
  | "layout"
  | "residue"
  | `curve_${"open" | "define" | "parameters" | "features" | "order_3"}`
  | `point_${"import" | "lift" | "sign" | "identity" | "add" | "negate" | "in_subgroup" | "scale"}`
  | `point_${"to" | "from"}_weierstrass`
  | `method_${"at" | "window" | "rank" | "modulus"}`
  | `table_${"plan" | "build" | "multiply" | "multiply_with"}`
  | `ecdsa_${"reduce" | "sign" | "low_s" | "coefficients"}`
  | `field_${"open" | "run"}`
  | `chain_${"climb" | "descend"}`
  | `huff_${"try" | "constants"}`
  | `hessian_${"origin" | "row"}`
  | "multiply"
  | "recode"
  | "trace"
  | "trace_entry"
  | "formula";

export type Exports = Record<Functions, (...words: number[]) => number> & { memory: WebAssembly.Memory };

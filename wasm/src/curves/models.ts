// What the library says about each model. All else about them comes from the core's descriptors, in `MODELS`.
import type { ModelName } from "../binding/memory.ts";

interface ModelWords {
  /** In the name of a derived curve, as in "B-233 (Huff)". */
  readonly title: string;
  /** The condition under which a user's parameters give a singular curve. */
  readonly singular?: string;
}

export const MODEL_WORDS: Readonly<Record<ModelName, ModelWords>> = {
  weierstrass: { title: "Weierstrass", singular: "4a^3 + 27b^2 = 0 modulo p" },
  dik3: { title: "DIK3", singular: "u = 0, 4u = 9 or p = 3" },
  binary: { title: "Weierstrass", singular: "b = 0" },
  huff: { title: "Huff" },
  hessian: { title: "Hessian", singular: "D^3 = 27" },
};

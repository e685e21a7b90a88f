import type { Rows } from "./binding/memory.ts";
import { type Recoding, recode as run } from "./binding/multiply.ts";
import { BUILT_IN, specOfBuiltIn } from "./curves/built-in.ts";
import type { Curve } from "./curves/curve.ts";
import { internalsOf } from "./curves/internals.ts";
import { CurveError } from "./errors.ts";
import { flagOf, optionsOf, scalarOf } from "./input/arguments.ts";
import { Methods, USES, type Use } from "./methods/methods.ts";
import type { Chain, MethodOptions, PairChain, Scalar } from "./types.ts";

export interface RecodeOptions extends MethodOptions {
  readonly method: string;
  /** For τ-adic forms, combs and constant-time forms, which are those of a run on its G; and for `db-optimal`'s costs. */
  readonly curve?: Curve | undefined;
  /** With `false`, τ-adic forms and combs expand k as it stands. */
  readonly reduce?: boolean | undefined;
}

let withoutCurve: Methods | undefined;

export function recodingOf(use: Use, options: unknown): Recoding {
  const { curve, reduce, ...rest } = optionsOf(options, ["method", "w", "costs", "curve", "reduce"]);
  withoutCurve ??= new Methods("", undefined, specOfBuiltIn(BUILT_IN["P-256"]));
  const methods = curve === undefined ? withoutCurve : internalsOf(curve).methods;
  const recoding = { ...methods.settle(use, rest), spec: methods.spec, reduce: flagOf(reduce, "reduce", true) };
  const { name, reduces, timing } = recoding.row;
  if (reduces && !methods.spec) {
    throw new CurveError("invalid-option", `${name} depends on the curve. Pass one, as in { curve: curve("K-233") }.`);
  }
  if ((timing === "constant" || name === "halving") && !recoding.reduce)
    throw new CurveError("invalid-option", `${name} always reduces k.`);
  return recoding;
}

/** A two-table comb works on two columns at once. As a chain, its upper half follows its lower. */
export function singleChain({ digits: [lower = [], upper], bases }: Rows): Chain {
  return upper ? { digits: lower.concat(upper), bases: bases.concat(bases) } : { digits: lower, bases };
}

export function pairChain({ digits: [first = [], second = []], bases }: Rows): PairChain {
  return { digits: [first, second], bases };
}

/** The digits and bases of k in a method's form, least significant first. A negative k negates the digits. */
export function recode(k: Scalar, options: RecodeOptions): Chain {
  const recoding = recodingOf(USES.recode, options);
  return singleChain(run(recoding, scalarOf(k, recoding.row)));
}

/** The joint form of k and l, by a method of kind `double`. */
export function recodePair(k: Scalar, l: Scalar, options: RecodeOptions): PairChain {
  const recoding = recodingOf(USES.recodePair, options);
  return pairChain(run(recoding, scalarOf(k, recoding.row), scalarOf(l, recoding.row)));
}

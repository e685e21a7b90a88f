import { type Formula, readFormula, recordFormula } from "../binding/formula.ts";
import { withCore } from "../binding/instance.ts";
import type { Plan, Term } from "../binding/multiply.ts";
import { type GivenChain, runTracer } from "../binding/trace.ts";
import type { Curve } from "../curves/curve.ts";
import { internalsOf } from "../curves/internals.ts";
import { type Point, planFor, termFor } from "../curves/point.ts";
import { CurveError } from "../errors.ts";
import { scalarOf } from "../input/arguments.ts";
import { operationCounts as countOperations, defaultCosts } from "../methods/costs.ts";
import { USES } from "../methods/methods.ts";
import type { Chain, Costs, Counts, MethodOptions, Scalar } from "../types.ts";
import { givenChain } from "./chains.ts";

function open(plan: Plan, k: bigint | GivenChain, second: Term | undefined, step: number): Formula {
  return withCore((core) => {
    const { memory } = core;
    memory.ints[memory.formula / 4] = 0;
    if (Number.isInteger(step) && step >= 0) runTracer(core, plan, k, second, Math.min(step, 2 ** 30));
    if (!memory.int(memory.formula)) throw new CurveError("invalid-option", "The run has no such step.");
    return readFormula(memory);
  });
}

/**
 * The field operations of one step of `trace(P, k, options)`, with their values. The index `steps.length` gives the
 * conversion at the end: to affine coordinates, or a ladder's recovery of y from kP, (k + 1)P and P.
 * On `huff-ladder`, X stands for W.
 */
export function openStep(P: Point, k: Scalar, options: MethodOptions | undefined, step: number): Formula {
  const plan = planFor(P, USES.single, options);
  return open(plan, scalarOf(k, plan.row), undefined, step);
}

export function openPairStep(
  P: Point,
  k: Scalar,
  Q: Point,
  l: Scalar,
  options: MethodOptions | undefined,
  step: number,
): Formula {
  const plan = planFor(P, USES.pair, options);
  return open(plan, scalarOf(k, plan.row), termFor(P, plan, Q, l), step);
}

export function openChainStep(P: Point, chain: Chain, step: number): Formula {
  return open(planFor(P, USES.single, { method: "naf" }), givenChain(chain), undefined, step);
}

/** `add` is of two projective points, and `mixedAdd` of a projective and an affine one. */
export type FormulaName = "double" | "triple" | "add" | "mixedAdd" | "addSubtract" | "negate" | "frobenius";

/**
 * A formula of the curve's own coordinates, or of those that a method works in, run on G and 2G.
 * @throws {CurveError} `unsupported-method` for an operation that those coordinates lack.
 */
export function formulaOf(curve: Curve, name: FormulaName, method?: string): Formula {
  const { spec, methods } = internalsOf(curve);
  const row = method === undefined ? undefined : methods.choose(USES.single, { method }).row;
  const koblitz = methods.listed.some((listed) => listed.name === "tnaf");
  // Ladders on x alone only double and add. Lambda coordinates are never asked to triple, or to add and subtract.
  const onLine = spec.binary && row?.timing === "regular";
  const inLambda = row !== undefined && /lambda|halving/.test(row.name);
  const lacking = onLine
    ? name !== "double" && name !== "add"
    : inLambda && (name === "triple" || name === "addSubtract");
  if (lacking || (name === "frobenius" && !koblitz) || (spec.binary && row?.timing === "constant")) {
    throw new CurveError("unsupported-method", `${method ?? curve.name} has no ${name} formula of its own.`);
  }
  const G = onLine ? curve.weierstrass.G : curve.G;
  const affine = [name === "addSubtract", name === "addSubtract" || name === "mixedAdd"] as const;
  const operands = { p: G.coordinates, q: G.double().coordinates, affine };
  return recordFormula(spec, row, name === "mixedAdd" ? "add" : name, operands);
}

/** The field operations of a doubling, a tripling and the addition of an affine point. */
export const operationCounts = (curve: Curve): Record<keyof Costs, Counts> => countOperations(internalsOf(curve).spec);

/** The prices that `db-optimal` uses on this curve, in tenths of a multiplication. */
export const operationCosts = (curve: Curve): Costs => defaultCosts(internalsOf(curve).spec);

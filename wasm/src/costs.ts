// The prices under which db-optimal searches.
import { optionsOf } from "./arguments.ts";
import { BUILT_IN, specOfBuiltIn } from "./built-in.ts";
import { mapPoints } from "./core/curves.ts";
import { fieldCounts, recordFormula } from "./core/formula.ts";
import type { Spec } from "./core/memory.ts";
import { CurveError } from "./errors.ts";
import type { Costs, Counts } from "./types.ts";

const KEYS = ["double", "triple", "add"] as const;
const MAX_COST = 1e12;

export function costsOf(value: unknown): Costs {
  const given = optionsOf(value, KEYS);
  const price = (key: keyof Costs): number => {
    const cost = given[key];
    if (typeof cost === "number" && cost >= 0 && cost <= MAX_COST) return cost;
    throw new CurveError("invalid-option", `costs.${key} must be a number from 0 to 10^12.`);
  };
  return { double: price("double"), triple: price("triple"), add: price("add") };
}

/** The field operations of a doubling, a tripling and the addition of an affine point, counted by running them. */
export function operationCounts(spec: Spec): Record<keyof Costs, Counts> {
  const none = { add: 0, double: 0, triple: 0, frobenius: 0 };
  // G + (-G) takes the whole formula, and meets no exception unless G has order 2.
  const operands = { p: spec.base, q: mapPoints(spec, "point_negate", spec.base), affine: [false, true] } as const;
  const count = (key: keyof Costs): Counts => ({
    ...fieldCounts(recordFormula(spec, undefined, key, operands)),
    ...none,
    [key]: 1,
  });
  return { double: count("double"), triple: count("triple"), add: count("add") };
}

/** In tenths of a multiplication, so that sums are exact: S = 0.8M on prime fields; S = 0.2M and m = 0.6M on binary ones. */
function price({ M, m, S }: Counts, binary: boolean): number {
  return 10 * M + (binary ? 6 * m + 2 * S : 10 * m + 8 * S);
}

const known = new WeakMap<Spec, Costs>();

/** With no curve, those of P-256. */
export function defaultCosts(spec = specOfBuiltIn(BUILT_IN["P-256"])): Costs {
  let costs = known.get(spec);
  if (!costs) {
    const { double, triple, add } = operationCounts(spec);
    costs = { double: price(double, spec.binary), triple: price(triple, spec.binary), add: price(add, spec.binary) };
    known.set(spec, costs);
  }
  return costs;
}

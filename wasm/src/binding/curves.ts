// Calls about curves and single points.
import type { Coordinates } from "../types.ts";
import { DOMAIN_BYTES, MODELS, STATUSES } from "./generated.ts";
import { withCore } from "./instance.ts";
import { type ModelName, nameOf, type Spec } from "./memory.ts";

/** Why the core refused an input. */
export type Status = (typeof STATUSES)[number];

/** The value modulo p, from 0 up. For values of up to MAX_SCALAR_BITS. */
export const residue = (value: bigint, p: bigint): bigint =>
  withCore(({ exports, memory }) => {
    memory.putScalar(memory.k, value);
    memory.putNatural(memory.p, 0, p);
    exports.residue();
    return memory.natural(memory.r);
  });

/** Checks a user's spec, and completes it. */
export function define(spec: Spec): Spec | Status {
  return withCore(({ exports, memory, curves }) => {
    memory.putSpec(spec);
    const status = exports.curve_define(curves.allocate({}, DOMAIN_BYTES));
    return status ? nameOf(STATUSES, status) : memory.completedSpec(spec);
  });
}

export const features = (spec: Spec): number => withCore((core) => core.exports.curve_features(core.domain(spec)));

/** The values of the model's own parameters, in the order of their names in `MODELS`. */
export function ownParameters(spec: Spec): readonly bigint[] {
  if (!spec.derived) return spec.parameters;
  return withCore((core) => {
    core.exports.curve_parameters(core.domain(spec));
    return core.memory.parameters();
  });
}

/** The same curve in Weierstrass form, which may be the spec itself. */
export function weierstrassSpec(spec: Spec): Spec {
  const { primeForm, binaryForm } = MODELS[spec.model];
  const model = spec.binary ? binaryForm : primeForm;
  if (!model || model === spec.model) return spec;
  const [a, b] = withCore((core) => {
    core.exports.curve_parameters(core.domain(spec));
    return core.memory.point(core.memory.p);
  });
  const base = mapPoints(spec, "point_to_weierstrass", spec.base);
  return { ...spec, model, parameters: [a, b], derived: false, base };
}

/** A curve in Weierstrass form, in another model; undefined if it has none such. */
export function derivedSpec(spec: Spec, model: ModelName): Spec | undefined {
  const parameters = withCore((core) => {
    const exists = core.exports.curve_derive(core.domain(spec), MODELS[model].index, spec.otherRoot);
    return exists ? core.memory.parameters() : undefined;
  });
  if (!parameters) return undefined;
  const withoutBase = { ...spec, model, parameters, derived: true };
  return { ...withoutBase, base: mapPoints(withoutBase, "point_from_weierstrass", spec.base) };
}

/** The exports that take up to two points and give three elements. */
type Mapping =
  | "point_identity"
  | "point_add"
  | "point_negate"
  | "point_scale"
  | "point_to_weierstrass"
  | "point_from_weierstrass"
  | "hessian_order_3"
  | "hessian_origin";

export function mapPoints(spec: Spec, name: Mapping, p?: Coordinates, q?: Coordinates): Coordinates {
  return withCore((core) => {
    const { memory } = core;
    if (p) memory.putPoint(memory.p, p);
    if (q) memory.putPoint(memory.q, q);
    core.exports[name](core.domain(spec));
    return memory.point(memory.r);
  });
}

export function testPoint(spec: Spec, name: "point_sign" | "point_in_subgroup", p: Coordinates): boolean {
  return withCore((core) => {
    core.memory.putPoint(core.memory.p, p);
    return core.exports[name](core.domain(spec)) !== 0;
  });
}

/** The point with these coordinates, or with this x and sign. */
export function findPoint(
  spec: Spec,
  name: "point_import" | "point_lift",
  p: Coordinates,
  sign = 0,
): Coordinates | Status {
  return withCore((core) => {
    core.memory.putPoint(core.memory.p, p);
    const status = core.exports[name](core.domain(spec), sign);
    return status ? nameOf(STATUSES, status) : core.memory.point(core.memory.r);
  });
}

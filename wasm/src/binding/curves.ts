// Calls about curves and single points.
import type { Coordinates } from "../types.ts";
import { DOMAIN_BYTES, STATUSES } from "./generated.ts";
import { withCore } from "./instance.ts";
import { nameOf, type Spec } from "./memory.ts";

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

/** The Weierstrass form's a and b, and what the core has derived: D, or the Huff model's a, b, f and s. */
export function parameters(spec: Spec): { a: bigint; b: bigint; own: readonly [bigint, bigint, bigint, bigint] } {
  return withCore((core) => {
    const { memory } = core;
    core.exports.curve_parameters(core.domain(spec));
    const [a, b] = memory.point(memory.p);
    return { a, b, own: [...memory.point(memory.q), memory.natural(memory.r)] };
  });
}

export function pointOfOrder3(spec: Spec): Coordinates | undefined {
  return withCore((core) =>
    core.exports.curve_order_3(core.domain(spec)) ? core.memory.point(core.memory.r) : undefined,
  );
}

type Mapping =
  `point_${"identity" | "add" | "negate" | "scale" | "to_weierstrass" | "from_weierstrass"}` | "hessian_origin";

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

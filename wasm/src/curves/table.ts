import { multiply, type Plan } from "../binding/multiply.ts";
import { CurveError } from "../errors.ts";
import { scalarOf } from "../input/arguments.ts";
import { CachedTable } from "../methods/multiplier.ts";
import type { Scalar } from "../types.ts";
import { type Curve, internalsOf } from "./curve.ts";
import { Point } from "./point.ts";

/** Multiples of one point, computed once. It needs no freeing. */
export class Table {
  /** The points that the table holds, the point itself included. */
  readonly pointCount: number;
  /** The memory that it takes in the core. */
  readonly byteLength: number;
  readonly #curve: Curve;
  readonly #plan: Plan;
  readonly #cached: CachedTable;
  readonly #knownInside: boolean;

  /** @internal */
  constructor(curve: Curve, plan: Plan, knownInside: boolean) {
    this.#cached = new CachedTable(plan);
    this.pointCount = this.#cached.size.pointCount;
    this.byteLength = this.#cached.size.byteLength;
    this.#curve = curve;
    this.#plan = plan;
    this.#knownInside = knownInside;
    Object.freeze(this);
  }

  /** k times the table's point. The time that it takes gives k away. */
  multiplyUnsafe(k: Scalar, ...none: never[]): Point {
    if (none[0] !== undefined)
      throw new CurveError("invalid-option", "A table's method is fixed. Pass options to precompute.");
    const scalar = scalarOf(k, this.#plan.row);
    const plan = this.#cached.plan(scalar) ?? internalsOf(this.#curve).multiplier.withoutTable(this.#plan);
    return new Point(this.#curve, multiply(plan, scalar), this.#knownInside);
  }
}

import { scalarOf } from "./arguments.ts";
import { multiply, type Plan, precompute } from "./core/multiply.ts";
import type { Curve } from "./curve.ts";
import { CurveError } from "./errors.ts";
import { Point } from "./point.ts";
import type { Scalar } from "./types.ts";

/** Multiples of one point, computed once. It needs no freeing. */
export class Table {
  /** The points that the table holds, the point itself included. */
  readonly pointCount: number;
  /** The memory that it takes in the core. */
  readonly byteLength: number;
  readonly #curve: Curve;
  readonly #plan: Plan;

  /** @internal */
  constructor(curve: Curve, plan: Plan) {
    const { pointCount, byteLength } = precompute(plan);
    this.pointCount = pointCount;
    this.byteLength = byteLength;
    this.#curve = curve;
    this.#plan = plan;
    Object.freeze(this);
  }

  /** k times the table's point. The time that it takes gives k away. */
  multiplyUnsafe(k: Scalar, ...none: never[]): Point {
    if (none[0] !== undefined)
      throw new CurveError("invalid-option", "A table's method is fixed. Pass options to precompute.");
    return new Point(this.#curve, multiply(this.#plan, scalarOf(k, this.#plan.row)));
  }
}

import { scalarOf, secretOf } from "./arguments.ts";
import { hexToBytes } from "./bytes.ts";
import { mapPoints, testPoint } from "./core/curves.ts";
import { multiply, type Plan, type Term } from "./core/multiply.ts";
import { type Curve, internalsOf } from "./curve.ts";
import { encodePoint } from "./encoding.ts";
import { CurveError, kindOf } from "./errors.ts";
import { areEqual, areRelated } from "./family.ts";
import { USES, type Use } from "./methods.ts";
import { samePoint } from "./multiplier.ts";
import { Table } from "./table.ts";
import type { Coordinates, EncodingOptions, MethodOptions, Scalar } from "./types.ts";

let isPoint: (value: object) => boolean;

/** @throws {CurveError} `invalid-point` for anything but a point; `curve-mismatch` if it is not on `curve`. */
export function pointOf(value: unknown, curve?: Curve): Point {
  if (typeof value !== "object" || value === null || !isPoint(value)) {
    throw new CurveError(
      "invalid-point",
      `Expected a point, from curve.point() or curve.decode(), not ${kindOf(value)}.`,
    );
  }
  const point = value as Point;
  if (!curve || areEqual(point.curve, curve)) return point;
  const remedy = areRelated(point.curve, curve) ? "Convert one with to(curve)" : "Both must be on the same curve";
  throw new CurveError("curve-mismatch", `One point is on ${curve.name}, the other on ${point.curve.name}. ${remedy}.`);
}

export function planFor(point: Point, use: Use, options: unknown): Plan {
  const { methods, spec } = internalsOf(point.curve);
  const { row, w, costs } = methods.choose(use, options);
  return { row, w, costs, spec, p: point.coordinates };
}

export function termFor(point: Point, plan: Plan, q: unknown, l: unknown): Term {
  return { q: pointOf(q, point.curve).coordinates, l: scalarOf(l, plan.row) };
}

/** A point of a curve. Immutable. */
export class Point {
  readonly curve: Curve;
  /** `null` where Z = 0. */
  readonly x: bigint | null;
  readonly y: bigint | null;
  /** `[X, Y, Z]`, with the last nonzero entry 1. */
  readonly coordinates: Coordinates;
  readonly #genuine = true;

  static {
    isPoint = (value) => #genuine in value && value.#genuine;
  }

  /** @internal For coordinates that came from the core. */
  constructor(curve: Curve, coordinates: Coordinates) {
    this.curve = curve;
    this.x = coordinates[2] ? coordinates[0] : null;
    this.y = coordinates[2] ? coordinates[1] : null;
    this.coordinates = Object.freeze(coordinates);
    Object.freeze(this);
  }

  get isIdentity(): boolean {
    return samePoint(this.coordinates, this.curve.identity.coordinates);
  }

  add(other: Point): Point {
    const q = pointOf(other, this.curve).coordinates;
    return new Point(this.curve, mapPoints(internalsOf(this.curve).spec, "point_add", this.coordinates, q));
  }

  subtract(other: Point): Point {
    return this.add(pointOf(other, this.curve).negate());
  }

  double(): Point {
    return this.add(this);
  }

  negate(): Point {
    return new Point(this.curve, mapPoints(internalsOf(this.curve).spec, "point_negate", this.coordinates));
  }

  /** False for a point of another curve or model. */
  equals(other: Point): boolean {
    return samePoint(this.coordinates, pointOf(other).coordinates) && areEqual(this.curve, other.curve);
  }

  /** Whether this is a multiple of G. */
  inSubgroup(): boolean {
    return testPoint(internalsOf(this.curve).spec, "point_in_subgroup", this.coordinates);
  }

  /**
   * The same point in another model of its curve, as in `P.to(E.huff)`.
   * @throws {CurveError} `curve-mismatch` for an unrelated curve, or a model that the curve does not have.
   */
  to(curve: Curve | undefined): Point {
    if (curve === this.curve) return this;
    if (curve === undefined) throw new CurveError("curve-mismatch", `${this.curve.name} does not have that model.`);
    if (!areRelated(this.curve, curve)) {
      const remedy = "Use its weierstrass, huff or hessian";
      throw new CurveError("curve-mismatch", `${curve.name} is not a model of ${this.curve.name}. ${remedy}.`);
    }
    const shared = mapPoints(internalsOf(this.curve).spec, "point_to_weierstrass", this.coordinates);
    return new Point(curve, mapPoints(internalsOf(curve).spec, "point_from_weierstrass", shared));
  }

  /** SEC 1, fixed width; `00` for the identity. On Huff and Hessian models, of the point on `curve.weierstrass`. */
  toHex(options?: EncodingOptions): string {
    return encodePoint(this, options);
  }

  /** The bytes of {@link toHex}. */
  toBytes(options?: EncodingOptions): Uint8Array {
    return hexToBytes(encodePoint(this, options));
  }

  /** kP by the fastest constant-time method: the one for secret scalars. */
  multiply(k: Scalar, ...none: never[]): Point {
    if (none[0] !== undefined) {
      throw new CurveError("invalid-option", "multiply takes no options. To choose a method, use multiplyUnsafe.");
    }
    const plan = internalsOf(this.curve).multiplier.secret.plan(this.coordinates);
    return new Point(this.curve, multiply(plan, secretOf(k, plan.row)));
  }

  /** kP by any method, or by the fastest. The time that it takes gives k away. */
  multiplyUnsafe(k: Scalar, options?: MethodOptions): Point {
    const plan =
      options === undefined
        ? internalsOf(this.curve).multiplier.public.plan(this.coordinates)
        : planFor(this, USES.single, options);
    return new Point(this.curve, multiply(plan, scalarOf(k, plan.row)));
  }

  /** kP + lQ by a method of kind `double`, or by the fastest. The time that it takes gives k and l away. */
  mulAddUnsafe(k: Scalar, Q: Point, l: Scalar, options?: MethodOptions): Point {
    const plan = planFor(this, USES.pair, options);
    return new Point(this.curve, multiply(plan, scalarOf(k, plan.row), termFor(this, plan, Q, l)));
  }

  /** A table for many multiplications of this point: by a `fixed` method, a windowed one, or a ladder on a binary field. */
  precompute(options?: MethodOptions): Table {
    return new Table(this.curve, { ...planFor(this, USES.table, options), keep: true });
  }
}

import { mapPoints, testPoint } from "../binding/curves.ts";
import { multiply, type Plan, type Term } from "../binding/multiply.ts";
import { hexToBytes } from "../bytes.ts";
import { CurveError, kindOf } from "../errors.ts";
import { type NoOptions, noOptions, scalarOf, secretOf } from "../input/arguments.ts";
import { USES, type Use } from "../methods/methods.ts";
import { samePoint } from "../methods/multiplier.ts";
import type { Coordinates, EncodingOptions, MethodOptions, PointJson, Scalar } from "../types.ts";
import { type Curve, internalsOf } from "./curve.ts";
import { encodePoint } from "./encoding.ts";
import { areEqual, areRelated, haveSameEquation, mismatch } from "./family.ts";
import { Table } from "./table.ts";

/** On fields of up to this many bits a logarithm is easy anyway, and `multiply` takes every point, for teaching. */
const CLASSROOM_BITS = 64;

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
  throw mismatch(curve, point.curve);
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
  /** Whether this is a multiple of G; undefined until that is known. */
  #inside: boolean | undefined;

  static {
    isPoint = (value) => #inside in value;
  }

  /** @internal For coordinates that came from the core. `knownInside` spares the check of the subgroup. */
  constructor(curve: Curve, coordinates: Coordinates, knownInside = false) {
    this.#inside = knownInside || curve.h === 1n || undefined;
    this.curve = curve;
    this.x = coordinates[2] ? coordinates[0] : null;
    this.y = coordinates[2] ? coordinates[1] : null;
    this.coordinates = Object.freeze(coordinates);
    Object.freeze(this);
  }

  get isIdentity(): boolean {
    return samePoint(this.coordinates, this.curve.identity.coordinates);
  }

  /** Whether this point and the other are both known to be multiples of G, and so all their combinations. */
  #bothInside(other: Point = this): boolean {
    return this.#inside === true && other.#inside === true;
  }

  add(other: Point, options?: NoOptions): Point {
    noOptions(options, "add");
    const q = pointOf(other, this.curve).coordinates;
    const sum = mapPoints(internalsOf(this.curve).spec, "point_add", this.coordinates, q);
    return new Point(this.curve, sum, this.#bothInside(other));
  }

  subtract(other: Point, options?: NoOptions): Point {
    noOptions(options, "subtract");
    return this.add(pointOf(other, this.curve).negate());
  }

  double(options?: NoOptions): Point {
    noOptions(options, "double");
    return this.add(this);
  }

  negate(options?: NoOptions): Point {
    noOptions(options, "negate");
    return new Point(
      this.curve,
      mapPoints(internalsOf(this.curve).spec, "point_negate", this.coordinates),
      this.#inside,
    );
  }

  /**
   * False for a point of another equation or model.
   * @throws {CurveError} `curve-mismatch` if the curves have one equation but do not mix, as when their G differ.
   */
  equals(other: Point, options?: NoOptions): boolean {
    noOptions(options, "equals");
    const { curve, coordinates } = pointOf(other);
    if (areEqual(this.curve, curve)) return samePoint(this.coordinates, coordinates);
    if (haveSameEquation(this.curve, curve)) throw mismatch(this.curve, curve);
    return false;
  }

  /** Whether this is a multiple of G. */
  inSubgroup(options?: NoOptions): boolean {
    noOptions(options, "inSubgroup");
    this.#inside ??= testPoint(internalsOf(this.curve).spec, "point_in_subgroup", this.coordinates);
    return this.#inside;
  }

  /**
   * The same point in another model of its curve, as in `P.to(E.huff)`.
   * @throws {CurveError} `curve-mismatch` for an unrelated curve, or a model that the curve does not have.
   */
  to(curve: Curve | undefined, options?: NoOptions): Point {
    noOptions(options, "to");
    if (curve === this.curve) return this;
    if (curve === undefined) throw new CurveError("curve-mismatch", `${this.curve.name} does not have that model.`);
    if (!areRelated(this.curve, curve)) {
      throw new CurveError(
        "curve-mismatch",
        `That is not a model of the point's curve. ${mismatch(this.curve, curve).message}`,
      );
    }
    const shared = mapPoints(internalsOf(this.curve).spec, "point_to_weierstrass", this.coordinates);
    return new Point(curve, mapPoints(internalsOf(curve).spec, "point_from_weierstrass", shared), this.#inside);
  }

  /** SEC 1, fixed width; `00` for the identity. On Huff and Hessian models, of the point on `curve.weierstrass`. */
  toHex(options?: EncodingOptions): string {
    return encodePoint(this, options);
  }

  /** The bytes of {@link toHex}. */
  toBytes(options?: EncodingOptions): Uint8Array {
    return hexToBytes(encodePoint(this, options));
  }

  /** What `curve.decode` reads back. */
  toJSON(options?: NoOptions): PointJson {
    noOptions(options, "toJSON");
    return { curve: this.curve.name, point: this.toHex() };
  }

  /**
   * kP by the fastest constant-time method: the one for secret scalars.
   * @throws {CurveError} `not-in-subgroup` on a field of over 64 bits, if P is no multiple of G.
   */
  multiply(k: Scalar, ...none: never[]): Point {
    if (none[0] !== undefined) {
      throw new CurveError("invalid-option", "multiply takes no options. To choose a method, use multiplyUnsafe.");
    }
    const { multiplier, bits } = internalsOf(this.curve);
    if (bits > CLASSROOM_BITS && !this.inSubgroup()) {
      const cause = `The point is on ${this.curve.name} but outside the subgroup of G, so its product would give part of the scalar away`;
      throw new CurveError("not-in-subgroup", `${cause}. Refuse the point, or for a public scalar use multiplyUnsafe.`);
    }
    const plan = multiplier.secret.plan(this.coordinates);
    return new Point(this.curve, multiply(plan, secretOf(k, plan.row)), this.#inside);
  }

  /** kP by any method, or by the fastest. The time that it takes gives k away. */
  multiplyUnsafe(k: Scalar, options?: MethodOptions): Point {
    const plan =
      options === undefined
        ? internalsOf(this.curve).multiplier.public.plan(this.coordinates)
        : planFor(this, USES.single, options);
    return new Point(this.curve, multiply(plan, scalarOf(k, plan.row)), this.#inside);
  }

  /** kP + lQ by a method of kind `double`, or by the fastest. The time that it takes gives k and l away. */
  mulAddUnsafe(k: Scalar, Q: Point, l: Scalar, options?: MethodOptions): Point {
    const plan = planFor(this, USES.pair, options);
    const sum = multiply(plan, scalarOf(k, plan.row), termFor(this, plan, Q, l));
    return new Point(this.curve, sum, this.#bothInside(Q));
  }

  /** A table for many multiplications of this point: by a `fixed` method, a windowed one, or a ladder on a binary field. */
  precompute(options?: MethodOptions): Table {
    return new Table(this.curve, planFor(this, USES.table, options), this.#bothInside());
  }
}

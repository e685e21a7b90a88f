// `Point`, and the `Table` of one point's multiples. Each makes the other, so they share a file.
import { hexToBytes } from "@noble/hashes/utils.js";
import { mapPoints, testPoint } from "../binding/curves.ts";
import { multiply, type Plan, type Term } from "../binding/multiply.ts";
import { CurveError, kindOf } from "../errors.ts";
import { type NoOptions, noOptions, scalarOf, secretOf } from "../input/arguments.ts";
import { CALL_KINDS, type CallKind } from "../methods/methods.ts";
import { CachedTable, samePoint } from "../methods/multiplier.ts";
import type { Coordinates, EncodingOptions, MethodOptions, PointJson, Scalar } from "../types.ts";
import { areConvertible, areEqual, haveSameEquation, mismatchError } from "./compare.ts";
import type { Curve } from "./curve.ts";
import { encodePoint } from "./encoding.ts";
import { convertPoint, internalsOf } from "./internals.ts";

/** On fields of up to this size `multiply` takes points outside the subgroup too: logarithms are easy there anyway. */
const MAX_TOY_FIELD_BITS = 64;

/** Tests for `Point`'s private field, which only code inside the class can name, and no other object can have. */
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
  if (!curve || point.curve === curve) return point;
  const [expected, given] = [internalsOf(curve), internalsOf(point.curve)];
  if (areEqual(expected, given)) return point;
  throw mismatchError(expected, given);
}

/** The plan that multiplies `point` by the method in the caller's options. */
export function planFor(point: Point, call: CallKind, options: unknown): Plan {
  const { methods, spec } = internalsOf(point.curve);
  const { method, w, costs } = methods.choose(call, options);
  return { method, w, costs, spec, p: point.coordinates };
}

/** The second term, lQ, of kP + lQ, from the caller's arguments. */
export function termFor(point: Point, plan: Plan, q: unknown, l: unknown): Term {
  return { q: pointOf(q, point.curve).coordinates, l: scalarOf(l, plan.method) };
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
  #inSubgroup: boolean | undefined;

  static {
    isPoint = (value) => #inSubgroup in value;
  }

  /** @internal For coordinates that came from the core. `knownInSubgroup` spares the check of the subgroup. */
  constructor(curve: Curve, coordinates: Coordinates, knownInSubgroup = false) {
    this.#inSubgroup = knownInSubgroup || curve.h === 1n || undefined;
    this.curve = curve;
    this.x = coordinates[2] ? coordinates[0] : null;
    this.y = coordinates[2] ? coordinates[1] : null;
    this.coordinates = Object.freeze(coordinates);
    Object.freeze(this);
  }

  get isIdentity(): boolean {
    return samePoint(this.coordinates, this.curve.identity.coordinates);
  }

  /** Whether this point and the other are known to be multiples of G, as every combination of them then is. */
  #bothInSubgroup(other: Point = this): boolean {
    return this.#inSubgroup === true && other.#inSubgroup === true;
  }

  add(other: Point, options?: NoOptions): Point {
    noOptions(options, "add");
    const q = pointOf(other, this.curve).coordinates;
    const sum = mapPoints(internalsOf(this.curve).spec, "point_add", this.coordinates, q);
    return new Point(this.curve, sum, this.#bothInSubgroup(other));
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
      this.#inSubgroup,
    );
  }

  /**
   * False for a point of another equation or model.
   * @throws {CurveError} `curve-mismatch` if the curves have one equation but are not equal, as when their G differ.
   */
  equals(other: Point, options?: NoOptions): boolean {
    noOptions(options, "equals");
    const { curve, coordinates } = pointOf(other);
    const [own, given] = [internalsOf(this.curve), internalsOf(curve)];
    if (areEqual(own, given)) return samePoint(this.coordinates, coordinates);
    if (haveSameEquation(own, given)) throw mismatchError(own, given);
    return false;
  }

  /** Whether this is a multiple of G. */
  inSubgroup(options?: NoOptions): boolean {
    noOptions(options, "inSubgroup");
    this.#inSubgroup ??= testPoint(internalsOf(this.curve).spec, "point_in_subgroup", this.coordinates);
    return this.#inSubgroup;
  }

  /**
   * The same point in another model of its curve, as in `P.to(E.huff)`.
   * @throws {CurveError} `curve-mismatch` for an unrelated curve, or a model that the curve does not have.
   */
  to(curve: Curve | undefined, options?: NoOptions): Point {
    noOptions(options, "to");
    if (curve === this.curve) return this;
    if (curve === undefined) throw new CurveError("curve-mismatch", `${this.curve.name} does not have that model.`);
    const [from, to] = [internalsOf(this.curve), internalsOf(curve)];
    if (!areConvertible(from, to)) {
      const { message } = mismatchError(from, to);
      throw new CurveError("curve-mismatch", `That is not a model of the point's curve. ${message}`);
    }
    return new Point(curve, convertPoint(from, to, this.coordinates), this.#inSubgroup);
  }

  /** SEC 1, fixed width; `00` for the identity. On Huff and Hessian models, of the point on `curve.weierstrass`. */
  toHex(options?: EncodingOptions): string {
    return encodePoint(internalsOf(this.curve), this.coordinates, options);
  }

  /** The bytes of {@link toHex}. */
  toBytes(options?: EncodingOptions): Uint8Array {
    return hexToBytes(this.toHex(options));
  }

  /** The curve's name and the point's hex, which `curve.decode` reads back. */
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
    if (bits > MAX_TOY_FIELD_BITS && !this.inSubgroup()) {
      const cause = `The point is on ${this.curve.name} but outside the subgroup of G, so its product would give part of the scalar away`;
      throw new CurveError("not-in-subgroup", `${cause}. Refuse the point, or for a public scalar use multiplyUnsafe.`);
    }
    const plan = multiplier.secret.plan(this.coordinates);
    return new Point(this.curve, multiply(plan, secretOf(k, plan.method)), this.#inSubgroup);
  }

  /** kP by any method, or by the fastest. The time that it takes gives k away. */
  multiplyUnsafe(k: Scalar, options?: MethodOptions): Point {
    const plan =
      options === undefined
        ? internalsOf(this.curve).multiplier.public.plan(this.coordinates)
        : planFor(this, CALL_KINDS.single, options);
    return new Point(this.curve, multiply(plan, scalarOf(k, plan.method)), this.#inSubgroup);
  }

  /** kP + lQ by a method of kind `double`, or by the fastest. The time that it takes gives k and l away. */
  mulAddUnsafe(k: Scalar, Q: Point, l: Scalar, options?: MethodOptions): Point {
    const plan = planFor(this, CALL_KINDS.pair, options);
    const sum = multiply(plan, scalarOf(k, plan.method), termFor(this, plan, Q, l));
    return new Point(this.curve, sum, this.#bothInSubgroup(Q));
  }

  /** A table for many multiplications of this point: by a `fixed` method, a windowed one, or a ladder on a binary field. */
  precompute(options?: MethodOptions): Table {
    return new Table(this.curve, planFor(this, CALL_KINDS.table, options), this.#bothInSubgroup());
  }
}

/** Multiples of one point, computed once. It needs no freeing. */
export class Table {
  /** How many points the table holds, the point itself included. */
  readonly pointCount: number;
  /** The memory that it takes in the core. */
  readonly byteLength: number;
  readonly #curve: Curve;
  readonly #plan: Plan;
  readonly #cached: CachedTable;
  readonly #knownInSubgroup: boolean;

  /** @internal */
  constructor(curve: Curve, plan: Plan, knownInSubgroup: boolean) {
    this.#cached = new CachedTable(plan);
    this.pointCount = this.#cached.size.pointCount;
    this.byteLength = this.#cached.size.byteLength;
    this.#curve = curve;
    this.#plan = plan;
    this.#knownInSubgroup = knownInSubgroup;
    Object.freeze(this);
  }

  /** k times the table's point. The time that it takes gives k away. */
  multiplyUnsafe(k: Scalar, ...none: never[]): Point {
    if (none[0] !== undefined)
      throw new CurveError("invalid-option", "A table's method is fixed. Pass options to precompute.");
    const scalar = scalarOf(k, this.#plan.method);
    const plan = this.#cached.plan(scalar) ?? internalsOf(this.#curve).multiplier.withoutTable(this.#plan);
    return new Point(this.#curve, multiply(plan, scalar), this.#knownInSubgroup);
  }
}

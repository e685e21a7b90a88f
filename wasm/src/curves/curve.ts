import { mapPoints } from "../binding/curves.ts";
import { CurveError } from "../errors.ts";
import { type NoOptions, noOptions } from "../input/arguments.ts";
import type { CurveParameters, DecodeOptions, EncodedPoint, Field, Method, Model } from "../types.ts";
import { decodePoint } from "./decode.ts";
import { readCoordinates } from "./encoding.ts";
import { type CurveInternals, internalsByCurve, internalsOf } from "./internals.ts";
import { findBuiltIn, unknownCurveError } from "./names.ts";
import { Point } from "./point.ts";

/** An elliptic curve in one model, with a base point. Immutable. */
export class Curve {
  readonly name: string;
  readonly model: Model;
  readonly field: Field;
  /** The order of G. */
  readonly n: bigint;
  /** The cofactor: the group has n·h points. */
  readonly h: bigint;
  #base: Point | undefined;
  #identity: Point | undefined;

  /** @internal Use {@link curveOf}. */
  constructor(internals: CurveInternals) {
    const { name, spec, field } = internals;
    this.name = name;
    this.model = spec.model;
    this.field = field;
    this.n = spec.n;
    this.h = spec.h;
    internalsByCurve.set(this, internals);
    Object.freeze(this);
  }

  get parameters(): CurveParameters {
    return internalsOf(this).parameters;
  }

  get G(): Point {
    this.#base ??= new Point(this, internalsOf(this).spec.base, true);
    return this.#base;
  }

  get identity(): Point {
    this.#identity ??= new Point(this, mapPoints(internalsOf(this).spec, "point_identity"), true);
    return this.#identity;
  }

  /** The methods that this curve supports. */
  get methods(): readonly Method[] {
    return internalsOf(this).methods.listed;
  }

  /** The same curve in short Weierstrass form: of model `weierstrass`, or `binary` over a binary field. */
  get weierstrass(): Curve {
    return curveOf(internalsOf(this).models.weierstrass);
  }

  /** The same curve in Huff's model. Every curve over GF(2^m) with m ≥ 4 has one. */
  get huff(): Curve | undefined {
    const huff = internalsOf(this).models.derived("huff");
    return huff && curveOf(huff);
  }

  /** The same curve in Hessian form, if it has a point of order 3 and its field has 2 mod 3 elements. */
  get hessian(): Curve | undefined {
    const hessian = internalsOf(this).models.derived("hessian");
    return hessian && curveOf(hessian);
  }

  /**
   * The point with homogeneous coordinates (x : y : z). It may lie outside the subgroup of G. On a prime field a
   * coordinate may be negative, down to 1 - p.
   * @throws {CurveError} `invalid-point`
   */
  point(x: bigint | number, y: bigint | number, z: bigint | number = 1n, options?: NoOptions): Point {
    noOptions(options, "point");
    return new Point(this, readCoordinates(internalsOf(this), x, y, z));
  }

  /**
   * Reads a point as SEC 1 encodes it (00, 02 or 03, 04, 06 or 07), or a bare x‖y; as bytes, hex or base64; or what
   * `toJSON` gave.
   * @throws {CurveError} `invalid-encoding` or `invalid-point`; `not-in-subgroup` under `subgroup: true`.
   */
  decode(encoded: EncodedPoint, options: DecodeOptions | undefined): Point;
  decode(encoded: EncodedPoint): Point;
  decode(encoded: EncodedPoint, options?: DecodeOptions): Point {
    const { coordinates, requiresSubgroup } = decodePoint(internalsOf(this), encoded, options);
    const point = new Point(this, coordinates);
    if (point.isIdentity) return this.identity;
    if (!requiresSubgroup || point.inSubgroup()) return point;
    const cause = `The point is on ${this.name} but outside the subgroup of G`;
    throw new CurveError("not-in-subgroup", `${cause}. Do not use it.`);
  }
}

const curves = new WeakMap<CurveInternals, Curve>();

/** The one public `Curve` of these internals. */
export function curveOf(internals: CurveInternals): Curve {
  const known = curves.get(internals) ?? new Curve(internals);
  curves.set(internals, known);
  return known;
}

/**
 * A built-in curve. Case, spaces, `-` and `_` do not matter, and SEC, X9.62, WTLS and OpenSSH names and OIDs work too.
 * @throws {CurveError} `unknown-curve`
 */
export function curve(name: string, options?: NoOptions): Curve {
  noOptions(options, "curve", "For a curve of your own, use defineCurve");
  const found = typeof name === "string" ? findBuiltIn(name) : undefined;
  if (!found) throw unknownCurveError(name);
  return curveOf(found);
}

import { findPoint, mapPoints, parameters, residue } from "../binding/curves.ts";
import type { Spec } from "../binding/memory.ts";
import { bitLength } from "../bytes.ts";
import { CurveError, kindOf } from "../errors.ts";
import { integerOf, type NoOptions, noOptions } from "../input/arguments.ts";
import { Methods } from "../methods/methods.ts";
import { Multiplier } from "../methods/multiplier.ts";
import type { CurveParameters, DecodeOptions, EncodedPoint, Field, Method, Model } from "../types.ts";
import { decodePoint } from "./decode.ts";
import { pointFault } from "./encoding.ts";
import { Family } from "./family.ts";
import { Point } from "./point.ts";

/** What the library knows about a curve, and users do not see. All but the spec is worked out on first use, so that
 *  naming a curve does not start the core. */
export class Internals {
  #methods: Methods | undefined;
  #multiplier: Multiplier | undefined;
  #family: Family | undefined;
  /** Of an element of the field. */
  readonly bits: number;
  readonly bytes: number;

  constructor(
    readonly curve: Curve,
    readonly spec: Spec,
    family: Family | undefined,
  ) {
    this.#family = family;
    this.bits = bitLength(spec.modulus) - Number(spec.binary);
    this.bytes = Math.ceil(this.bits / 8);
  }

  get methods(): Methods {
    this.#methods ??= new Methods(this.curve.name, this.spec);
    return this.#methods;
  }

  get multiplier(): Multiplier {
    this.#multiplier ??= new Multiplier(this.spec, this.methods);
    return this.#multiplier;
  }

  get family(): Family {
    this.#family ??= new Family(this.curve);
    return this.#family;
  }
}

const internals = new WeakMap<object, Internals>();

/** @throws {CurveError} `invalid-curve` for anything but a curve of this library. */
export function internalsOf(value: unknown): Internals {
  const found = internals.get(value as object);
  if (found) return found;
  const hint = typeof value === "string" ? " Pass curve(name), not the name." : "";
  throw new CurveError("invalid-curve", `Expected a curve from curve() or defineCurve(), not ${kindOf(value)}.${hint}`);
}

function parametersOf(spec: Spec): CurveParameters {
  if (spec.model === "weierstrass" || spec.model === "binary") return { a: spec.a, b: spec.b };
  if (spec.model === "dik3") return { u: spec.parameter };
  const [a, b, f, s] = parameters(spec).own;
  return spec.model === "huff" ? { a, b, f, s } : { D: a };
}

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
  #parameters: CurveParameters | undefined;

  /** @internal */
  constructor(name: string, spec: Spec, family?: Family) {
    const { modulus } = spec;
    this.name = name;
    this.model = spec.model;
    this.field = Object.freeze(
      spec.binary ? { kind: "binary", m: bitLength(modulus) - 1, poly: modulus } : { kind: "prime", p: modulus },
    );
    this.n = spec.n;
    this.h = spec.h;
    internals.set(this, new Internals(this, spec, family));
    Object.freeze(this);
  }

  get parameters(): CurveParameters {
    this.#parameters ??= Object.freeze(parametersOf(internalsOf(this).spec));
    return this.#parameters;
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
    return this.model === "weierstrass" || this.model === "binary" ? this : internalsOf(this).family.weierstrass;
  }

  /** The same curve in Huff's model. Every curve over GF(2^m) with m ≥ 4 has one. */
  get huff(): Curve | undefined {
    return internalsOf(this).family.huff;
  }

  /** The same curve in Hessian form, if it has a point of order 3 and its field has 2 mod 3 elements. */
  get hessian(): Curve | undefined {
    return internalsOf(this).family.hessian;
  }

  /**
   * The point with homogeneous coordinates (x : y : z). It may lie outside the subgroup of G. On a prime field a
   * coordinate may be negative, down to 1 - p.
   * @throws {CurveError} `invalid-point`
   */
  point(x: bigint | number, y: bigint | number, z: bigint | number = 1n, options?: NoOptions): Point {
    noOptions(options, "point");
    const { spec } = internalsOf(this);
    const read = (value: unknown, name: string): bigint => {
      const coordinate = integerOf(value, name, "invalid-point");
      if (coordinate >= 0n && coordinate <= spec.modulus) return coordinate;
      if (spec.binary || coordinate > 0n || coordinate <= -spec.modulus) throw pointFault(this, "out-of-range");
      return residue(coordinate, spec.modulus);
    };
    const found = findPoint(spec, "point_import", [read(x, "x"), read(y, "y"), read(z, "z")]);
    if (typeof found === "string") throw pointFault(this, found);
    return new Point(this, found);
  }

  /**
   * Reads a point as SEC 1 encodes it (00, 02 or 03, 04, 06 or 07), or a bare x‖y; as bytes, hex or base64; or what
   * `toJSON` gave.
   * @throws {CurveError} `invalid-encoding` or `invalid-point`; `not-in-subgroup` under `subgroup: true`.
   */
  decode(encoded: EncodedPoint, options: DecodeOptions | undefined): Point;
  decode(encoded: EncodedPoint): Point;
  decode(encoded: EncodedPoint, options?: DecodeOptions): Point {
    return decodePoint(this, encoded, options);
  }
}

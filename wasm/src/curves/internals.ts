// A curve as the library sees it. The public `Curve` and `Point` are built on this, and code that needs neither, such
// as encoding and comparison, takes a `CurveInternals` and bare coordinates.
import { derivedSpec, mapPoints, ownParameters, weierstrassSpec } from "../binding/curves.ts";
import { MODELS } from "../binding/generated.ts";
import type { ModelName, Spec } from "../binding/memory.ts";
import { bitLength } from "../bytes.ts";
import { CurveError, kindOf } from "../errors.ts";
import { Methods } from "../methods/methods.ts";
import { Multiplier } from "../methods/multiplier.ts";
import type { Coordinates, CurveParameters, Field } from "../types.ts";
import { MODEL_WORDS } from "./models.ts";

function parametersOf(spec: Spec): CurveParameters {
  const values = ownParameters(spec);
  return Object.fromEntries(MODELS[spec.model].parameters.map((name, index) => [name, values[index]]));
}

/** One curve in one model. Whatever needs the core is computed on first use, so that naming a curve does not start it. */
export class CurveInternals {
  readonly field: Field;
  /** The size of a field element. */
  readonly bits: number;
  readonly bytes: number;
  #parameters: CurveParameters | undefined;
  #methods: Methods | undefined;
  #multiplier: Multiplier | undefined;
  #models: CurveModels | undefined;

  /** @param models Those of the curve that this one was derived from, if any. */
  constructor(
    readonly name: string,
    readonly spec: Spec,
    models?: CurveModels,
  ) {
    const { binary, modulus } = spec;
    this.#models = models;
    this.bits = bitLength(modulus) - Number(binary);
    this.bytes = Math.ceil(this.bits / 8);
    this.field = Object.freeze(
      binary ? { kind: "binary", m: this.bits, poly: modulus } : { kind: "prime", p: modulus },
    );
  }

  get parameters(): CurveParameters {
    this.#parameters ??= Object.freeze(parametersOf(this.spec));
    return this.#parameters;
  }

  get methods(): Methods {
    this.#methods ??= new Methods(this.name, this.spec, this.spec);
    return this.#methods;
  }

  get multiplier(): Multiplier {
    this.#multiplier ??= new Multiplier(this.spec, this.methods);
    return this.#multiplier;
  }

  get models(): CurveModels {
    this.#models ??= new CurveModels(this);
    return this.#models;
  }
}

/** The models of one curve. Each is derived from the Weierstrass form, through which every conversion goes. */
class CurveModels {
  readonly weierstrass: CurveInternals;
  /** The Weierstrass form and its base point, as text. Points convert between curves whose keys are equal. */
  readonly key: string;
  readonly #sourceName: string;
  readonly #known = new Map<ModelName, CurveInternals | undefined>();

  /** @param source The model in which the curve was defined. */
  constructor(source: CurveInternals) {
    const spec = weierstrassSpec(source.spec);
    this.#sourceName = source.name;
    this.#known.set(source.spec.model, source);
    this.weierstrass = spec === source.spec ? source : this.#create(spec);
    this.key = [spec.model, spec.modulus, ...spec.parameters, ...spec.base, spec.n, spec.h].join();
  }

  /** The curve in a model that derives from its Weierstrass form, or undefined if it has none such. */
  derived(model: ModelName): CurveInternals | undefined {
    if (!this.#known.has(model)) {
      const spec = derivedSpec(this.weierstrass.spec, model);
      this.#known.set(model, spec && this.#create(spec));
    }
    return this.#known.get(model);
  }

  #create(spec: Spec): CurveInternals {
    return new CurveInternals(`${this.#sourceName} (${MODEL_WORDS[spec.model].title})`, spec, this);
  }
}

/** The coordinates of a point in another model. Requires that both are models of one curve. */
export function convertPoint(from: CurveInternals, to: CurveInternals, point: Coordinates): Coordinates {
  if (from === to) return point;
  return mapPoints(to.spec, "point_from_weierstrass", mapPoints(from.spec, "point_to_weierstrass", point));
}

/** The internals of each public `Curve`. A map, unlike a member, is out of users' reach and cannot be forged. */
export const internalsByCurve = new WeakMap<object, CurveInternals>();

/** @throws {CurveError} `invalid-curve` for anything but a curve of this library. */
export function internalsOf(value: unknown): CurveInternals {
  const found = internalsByCurve.get(value as object);
  if (found) return found;
  const hint = typeof value === "string" ? " Pass curve(name), not the name." : "";
  throw new CurveError("invalid-curve", `Expected a curve from curve() or defineCurve(), not ${kindOf(value)}.${hint}`);
}

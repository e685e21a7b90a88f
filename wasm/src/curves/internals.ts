// A curve as the library sees it. The public `Curve` and `Point` are built on this, and code that needs neither, such
// as encoding and comparison, takes a `CurveInternals` and bare coordinates.
import { features, mapPoints, parameters, pointOfOrder3 } from "../binding/curves.ts";
import { HAS_HUFF_MODEL } from "../binding/generated.ts";
import type { Spec } from "../binding/memory.ts";
import { bitLength } from "../bytes.ts";
import { CurveError, kindOf } from "../errors.ts";
import { Methods } from "../methods/methods.ts";
import { Multiplier } from "../methods/multiplier.ts";
import type { Coordinates, CurveParameters, Field } from "../types.ts";
import { NO_POINT } from "./built-in.ts";

function parametersOf(spec: Spec): CurveParameters {
  if (spec.model === "weierstrass" || spec.model === "binary") return { a: spec.a, b: spec.b };
  if (spec.model === "dik3") return { u: spec.parameter };
  const [a, b, f, s] = parameters(spec).own;
  return spec.model === "huff" ? { a, b, f, s } : { D: a };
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
  readonly #derived = new Map<"huff" | "hessian", CurveInternals | undefined>();

  /** @param source The model in which the curve was defined. */
  constructor(source: CurveInternals) {
    const own = source.spec;
    const model = own.binary ? "binary" : "weierstrass";
    this.#sourceName = source.name;
    this.weierstrass = source;
    if (own.model !== model) {
      const { a, b } = parameters(own);
      const base = mapPoints(own, "point_to_weierstrass", own.base);
      const spec: Spec = { ...own, model, a, b, parameter: 0n, order3: NO_POINT, base };
      this.weierstrass = new CurveInternals(`${source.name} (Weierstrass)`, spec, this);
    }
    if (own.model === "hessian") this.#derived.set("hessian", source);
    const { modulus, a, b, base, n, h } = this.weierstrass.spec;
    this.key = [model, modulus, a, b, ...base, n, h].join();
  }

  get huff(): CurveInternals | undefined {
    return this.#derive("huff", "Huff", (spec) => (features(spec) & HAS_HUFF_MODEL ? {} : undefined));
  }

  get hessian(): CurveInternals | undefined {
    return this.#derive("hessian", "Hessian", (spec) => {
      const order3 = pointOfOrder3(spec);
      return order3 && { order3 };
    });
  }

  /** @param find What the model adds to the Weierstrass form's spec, or undefined if the curve has no such model. */
  #derive(
    model: "huff" | "hessian",
    label: string,
    find: (weierstrass: Spec) => Partial<Spec> | undefined,
  ): CurveInternals | undefined {
    if (!this.#derived.has(model)) {
      const weierstrass = this.weierstrass.spec;
      const found = find(weierstrass);
      const draft = found && { ...weierstrass, ...found, model };
      const spec = draft && { ...draft, base: mapPoints(draft, "point_from_weierstrass", weierstrass.base) };
      this.#derived.set(model, spec && new CurveInternals(`${this.#sourceName} (${label})`, spec, this));
    }
    return this.#derived.get(model);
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

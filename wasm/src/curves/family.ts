import { features, mapPoints, parameters, pointOfOrder3 } from "../binding/curves.ts";
import { FEATURES } from "../binding/layout.ts";
import type { Spec } from "../binding/memory.ts";
import { CurveError } from "../errors.ts";
import type { CurveParameters } from "../types.ts";
import { NO_POINT } from "./built-in.ts";
import { Curve, internalsOf } from "./curve.ts";

/** The models of one curve. They meet in the Weierstrass form, through which every conversion goes. */
export class Family {
  readonly weierstrass: Curve;
  /** Equal for families whose points mix. */
  readonly key: string;
  readonly #name: string;
  readonly #spec: Spec;
  readonly #models = new Map<"huff" | "hessian", Curve | undefined>();

  constructor(founder: Curve) {
    const own = internalsOf(founder).spec;
    const model = own.binary ? "binary" : "weierstrass";
    this.#name = founder.name;
    this.#spec = own;
    this.weierstrass = founder;
    if (own.model !== model) {
      const { a, b } = parameters(own);
      const base = mapPoints(own, "point_to_weierstrass", own.base);
      this.#spec = { ...own, model, a, b, parameter: 0n, order3: NO_POINT, base };
      this.weierstrass = new Curve(`${founder.name} (Weierstrass)`, this.#spec, this);
    }
    if (own.model === "hessian") this.#models.set("hessian", founder);
    const { modulus, a, b, base, n, h } = this.#spec;
    this.key = [model, modulus, a, b, ...base, n, h].join();
  }

  get huff(): Curve | undefined {
    return this.#derive("huff", "Huff", () => (features(this.#spec) & FEATURES.huff ? {} : undefined));
  }

  get hessian(): Curve | undefined {
    return this.#derive("hessian", "Hessian", () => {
      const order3 = pointOfOrder3(this.#spec);
      return order3 && { order3 };
    });
  }

  #derive(model: "huff" | "hessian", label: string, find: () => Partial<Spec> | undefined): Curve | undefined {
    if (!this.#models.has(model)) {
      const found = find();
      const draft = found && { ...this.#spec, ...found, model };
      const spec = draft && { ...draft, base: mapPoints(draft, "point_from_weierstrass", this.#spec.base) };
      this.#models.set(model, spec && new Curve(`${this.#name} (${label})`, spec, this));
    }
    return this.#models.get(model);
  }
}

export const areRelated = (first: Curve, second: Curve): boolean =>
  internalsOf(first).family.key === internalsOf(second).family.key;

const sameValues = (first: object, second: object): boolean =>
  Object.values(first).join() === Object.values(second).join();

/** Whether two curves have the same model, field and coefficients, and so the same points. */
export const haveSameEquation = (first: Curve, second: Curve): boolean =>
  first.model === second.model &&
  sameValues(first.field, second.field) &&
  sameValues(first.parameters, second.parameters);

/** Whether two curves have the same equation and base point, whatever their names. */
export const areEqual = (first: Curve, second: Curve): boolean =>
  first === second || (areRelated(first, second) && haveSameEquation(first, second));

/** What tells two unequal curves apart, with the remedy: the end of a sentence that starts "They". */
function difference(first: Curve, second: Curve): string {
  if (areRelated(first, second)) return "are two models of one curve. Convert one point with to(curve)";
  if (!sameValues(first.field, second.field)) return "are over different fields. Use the same curve for both";
  const [one, other] = haveSameEquation(first, second) ? [first, second] : [first.weierstrass, second.weierstrass];
  if (!haveSameEquation(one, other)) {
    const names = Object.keys(first.parameters) as (keyof CurveParameters)[];
    const unequal = names.filter((name) => first.parameters[name] !== second.parameters[name]);
    return `differ in ${first.model === second.model ? unequal.join(" and ") : "their equations"}. Use the same curve for both`;
  }
  const cause = haveSameEquation(first.weierstrass, second.weierstrass)
    ? "differ only in their base point G"
    : "have one equation, but are encoded through different Weierstrass forms";
  return `${cause}. Use one of them for both, and carry a point over with curve.${first.model === second.model ? "point(...P.coordinates)" : "decode(P.toBytes())"}`;
}

/** The error for points of two unequal curves. */
export function mismatch(first: Curve, second: Curve): CurveError {
  const both =
    first.name === second.name ? `Two curves are called ${first.name}, but` : `${first.name} and ${second.name}`;
  return new CurveError("curve-mismatch", `${both} ${difference(first, second)}.`);
}

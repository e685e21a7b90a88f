import { NO_POINT } from "./built-in.ts";
import { features, mapPoints, parameters, pointOfOrder3 } from "./core/curves.ts";
import { FEATURES } from "./core/layout.ts";
import type { Spec } from "./core/memory.ts";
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

/** Whether two curves have the same equation and base point, whatever their names. */
export function areEqual(first: Curve, second: Curve): boolean {
  if (first === second) return true;
  const own = (curve: Curve): string => Object.values(curve.parameters).join();
  return first.model === second.model && areRelated(first, second) && own(first) === own(second);
}

import type { Spec } from "./core/memory.ts";
import type { Choice, Plan } from "./core/multiply.ts";
import { type Methods, USES } from "./methods.ts";
import type { Coordinates } from "./types.ts";

/** A table of G costs as much as several multiplications, so a program that makes only a few never builds one. */
const CALLS_BEFORE_TABLE = 3;

export const samePoint = (p: Coordinates, q: Coordinates): boolean => p[0] === q[0] && p[1] === q[1] && p[2] === q[2];

/** The fastest way to multiply in one timing class: one method for any point, and a kept table for G. */
class Fastest {
  #calls = 0;
  readonly #ofBase: Plan;

  constructor(
    readonly spec: Spec,
    readonly anyPoint: Choice,
    fixed: Choice,
  ) {
    this.#ofBase = { ...fixed, spec, p: spec.base, keep: true };
  }

  plan(p: Coordinates): Plan {
    const { spec, anyPoint } = this;
    if (samePoint(p, spec.base) && ++this.#calls > CALLS_BEFORE_TABLE) return this.#ofBase;
    return { row: anyPoint.row, w: anyPoint.w, spec, p };
  }
}

/** How a curve multiplies when the caller names no method. */
export class Multiplier {
  readonly secret: Fastest;
  readonly public: Fastest;

  constructor(spec: Spec, methods: Methods) {
    this.secret = new Fastest(spec, methods.secret("single"), methods.secret("fixed"));
    this.public = new Fastest(spec, methods.settle(USES.single, {}), methods.settle(USES.table, {}));
  }
}

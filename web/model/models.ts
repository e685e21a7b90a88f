// A point in a view that draws one curve in two models. The same coordinates may lie on both, as different points.
import type { Curve, Point } from "scalarscope";
import { pointOn, pointText } from "./input/point.ts";
import type { Patch } from "./links/address.ts";
import { oneOf, type Read } from "./links/query.ts";

/** A model's value for the key `form`. */
export const formOf = ({ model }: Curve): string => (model === "hessian" || model === "huff" ? model : "weierstrass");

export interface PointInModels {
  readonly P: Point;
  /** Both models, with the one that `form` prefers first. */
  readonly models: readonly Curve[];
}

/** Reads the keys `form` and `P`. The point is given on `curve`, which is also the model preferred by default. */
export function readPointInModels(read: Read, fallback: string, curve: Curve, twin: Curve): PointInModels {
  const form = read("form", formOf(curve), oneOf([curve, twin].map(formOf)));
  const models = form === formOf(curve) ? [curve, twin] : [twin, curve];
  return { P: read("P", fallback, pointOn(curve, models)), models };
}

/** The keys for a point that was clicked in either model. */
export const pickedPoint = (point: Point, curve: Curve): Patch => ({ P: pointText(point.to(curve)), form: null });

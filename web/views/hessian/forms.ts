import { curve as builtIn, type Curve } from "scalarscope";
import { type Formula, formulaOf } from "scalarscope-inspect";

export const RIVALS = ["lopez-dahab", "jacobian"] as const;
export type Rival = (typeof RIVALS)[number];

export const RIVAL_NAMES: Readonly<Record<Rival, string>> = { "lopez-dahab": "López-Dahab", jacobian: "Jacobian" };
/** Each kind of coordinates serves one kind of field. Beside a curve over the other kind, these stand in. */
const STAND_INS: Readonly<Record<Rival, string>> = { "lopez-dahab": "B-163", jacobian: "P-256" };

export const KINDS = ["double", "add"] as const;
export type Kind = (typeof KINDS)[number];

/** A system of coordinates, with the formulas that the core runs in it. */
export interface Form {
  readonly name: string;
  /** The curve that they were recorded on, if it is not the one in view. */
  readonly standIn?: string | undefined;
  readonly formulas: Readonly<Record<Kind, Formula>>;
}

export const ownRival = ({ field }: Curve): Rival => (field.kind === "binary" ? "lopez-dahab" : "jacobian");

export const standInFor = (curve: Curve, rival: Rival): string | undefined =>
  rival === ownRival(curve) ? undefined : STAND_INS[rival];

/** From the left, the point that is added is always P, whose z is 1. From the right it is any point. */
const formulasOf = (curve: Curve, method: string): Form["formulas"] => ({
  double: formulaOf(curve, "double"),
  add: formulaOf(curve, method === "binary" ? "mixedAdd" : "add"),
});

export const hessianForm = (curve: Curve, method: string): Form => ({
  name: "Hessian",
  formulas: formulasOf(curve, method),
});

export function rivalForm(curve: Curve, method: string, rival: Rival): Form {
  const standIn = standInFor(curve, rival);
  const formulas = formulasOf(standIn ? builtIn(standIn) : curve.weierstrass, method);
  return { name: RIVAL_NAMES[rival], standIn, formulas };
}

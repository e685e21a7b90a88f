// A whole multiplication on parallel multipliers. Each group operation starts when the one before it ends.
import { curve as builtIn, type Curve, type Step } from "scalarscope";
import { type Formula, formulaOf, methodTraits } from "scalarscope-inspect";
import { type Graph, graphOf } from "../../figures/schedule/graph.ts";

export const KINDS = ["double", "add"] as const;
export type Kind = (typeof KINDS)[number];

/** The coordinates that the Hessian ones are compared with, by their value for the key `against`. */
export const RIVALS = ["lopez-dahab", "jacobian"] as const;
export type Rival = (typeof RIVALS)[number];

/** Each rival serves one kind of field. Beside a curve over the other kind, its formulas come from `standIn`. */
const RIVAL_RECORDS = {
  "lopez-dahab": { name: "López-Dahab", standIn: "B-163" },
  jacobian: { name: "Jacobian", standIn: "P-256" },
} as const;

export const ownRival = ({ field }: Curve): Rival => (field.kind === "binary" ? "lopez-dahab" : "jacobian");

/** A rival's name, with the curve that stands in for `curve` if one must. */
export function rivalTitle(curve: Curve, rival: Rival): string {
  const { name, standIn } = RIVAL_RECORDS[rival];
  return rival === ownRival(curve) ? name : `${name} on ${standIn}`;
}

/** A system of coordinates, with the formulas that the core runs in it. */
export interface CoordinateSystem {
  readonly name: string;
  readonly formulas: Readonly<Record<Kind, Formula>>;
}

/** The Hessian coordinates of `curve`, or else a rival's. */
export function systemOf(curve: Curve, method: string, rival?: Rival): CoordinateSystem {
  const record = rival && RIVAL_RECORDS[rival];
  const model = !record ? curve : rival === ownRival(curve) ? curve.weierstrass : builtIn(record.standIn);
  // From the left, the point that is added is always P, whose z is 1. From the right it is any point.
  const addition = methodTraits(method).family === "left-to-right" ? "mixedAdd" : "add";
  return {
    name: record?.name ?? "Hessian",
    formulas: { double: formulaOf(model, "double"), add: formulaOf(model, addition) },
  };
}

/** The rounds that one step of the run takes. */
interface Span {
  /** The step's index. */
  readonly step: number;
  readonly kind: Kind;
  readonly start: number;
  readonly end: number;
}

export interface Timeline {
  readonly name: string;
  readonly graphs: Readonly<Record<Kind, Graph>>;
  readonly spans: readonly Span[];
  /** The rounds of the whole multiplication. */
  readonly total: number;
}

export function timelineOf(system: CoordinateSystem, lanes: number, steps: readonly Pick<Step, "kind">[]): Timeline {
  const { name, formulas } = system;
  const graphs = { double: graphOf(formulas.double, lanes), add: graphOf(formulas.add, lanes) };
  const spans: Span[] = [];
  let total = 0;
  for (const [step, operation] of steps.entries()) {
    if (operation.kind === "load") continue;
    const kind = operation.kind === "double" ? "double" : "add";
    spans.push({ step, kind, start: total, end: total + graphs[kind].rounds });
    total += graphs[kind].rounds;
  }
  return { name, graphs, spans, total };
}

/** The operation that is in the lanes during the given round, counted from 1. */
export const spanAt = ({ spans }: Timeline, round: number): Span | undefined =>
  spans.find(({ start, end }) => start < round && round <= end);

/** How many of the run's steps are complete at the end of a round. A load takes no time. */
export const stepsDone = ({ spans }: Timeline, round: number, count: number): number =>
  round === 0 ? 0 : (spans.find(({ end }) => end > round)?.step ?? count);

/** The two totals compared, as the end of a sentence. */
export function verdictOf(hessian: number, rival: number): string {
  if (hessian === rival) return "a tie";
  const ratio = Math.max(hessian, rival) / Math.min(hessian, rival);
  return `${hessian < rival ? "Hessian" : "the usual form"} is ${ratio.toFixed(2)} times as fast`;
}

// The model: every round takes one tick, and each group operation starts when the one before it ends.
import type { Step } from "scalarscope";
import type { Form, Kind } from "./forms.ts";
import { type Graph, graphOf } from "./graph.ts";

export interface Span {
  /** The index of the trace's step. */
  readonly step: number;
  readonly kind: Kind;
  readonly start: number;
  readonly end: number;
}

export interface Machine {
  readonly form: Form;
  readonly graphs: Readonly<Record<Kind, Graph>>;
  readonly spans: readonly Span[];
  /** The rounds of the whole multiplication. */
  readonly total: number;
}

export function machineOf(form: Form, lanes: number, steps: readonly Pick<Step, "kind">[]): Machine {
  const graphs = { double: graphOf(form.formulas.double, lanes), add: graphOf(form.formulas.add, lanes) };
  const spans: Span[] = [];
  let total = 0;
  for (const [step, operation] of steps.entries()) {
    if (operation.kind === "load") continue;
    const kind = operation.kind === "double" ? "double" : "add";
    spans.push({ step, kind, start: total, end: total + graphs[kind].rounds });
    total += graphs[kind].rounds;
  }
  return { form, graphs, spans, total };
}

/** The operation that is in the lanes during the `tick`-th round, counted from 1. */
export const spanAt = ({ spans }: Machine, tick: number): Span | undefined =>
  spans.find(({ start, end }) => start < tick && tick <= end);

/** How many of the trace's steps are complete after `tick` rounds. A load takes no time. */
export const stepsDone = ({ spans }: Machine, tick: number, count: number): number =>
  tick === 0 ? 0 : (spans.find(({ end }) => end > tick)?.step ?? count);

/** The two totals compared, as the end of a sentence. */
export function verdictOf(hessian: number, rival: number): string {
  if (hessian === rival) return "a tie";
  const ratio = Math.max(hessian, rival) / Math.min(hessian, rival);
  return `${hessian < rival ? "Hessian" : "the usual form"} is ${ratio.toFixed(2)} times as fast`;
}

import type { TraceData } from "scalarscope";
import {
  type Chain,
  type Counts,
  type Curve,
  type MethodOptions,
  type PairChain,
  type Point,
  recode,
  recodePair,
} from "scalarscope";
import type { NominalStep } from "scalarscope-inspect";
import {
  type Formula,
  nominalPairTrace,
  nominalTrace,
  openChainStep,
  openPairStep,
  openStep,
  operationCosts,
  pairRemainders,
  remainders,
  type Tally,
  tally,
  tallyPair,
  traceChain,
} from "scalarscope-inspect";
import { countsSince } from "./cost.ts";
import type { AnyMultiple } from "./steps.ts";

/** A run of the core, with one scalar or with two, at its nominal cost. */
export interface Run extends TraceData<Chain | PairChain, AnyMultiple> {
  readonly steps: NominalStep<AnyMultiple>[];
  readonly result: Point;
  readonly open: (index: number) => Formula;
}

/** `recode` knows no curve, so it must be told the prices under which `trace` would look for the optimal chain. */
export const optionsFor = (curve: Curve, method: string, w?: number): MethodOptions & { method: string } =>
  method === "db-optimal" ? { method, costs: operationCosts(curve) } : { method, w };

/** The formula of a step of `runOf(task, options)`, by its index. */
export const openerOf =
  ({ k, P, second }: Task, options: MethodOptions): Run["open"] =>
  (index) =>
    second ? openPairStep(P, k, second.Q, second.l, options, index) : openStep(P, k, options, index);

export function runOf(task: Task, options: MethodOptions): Run {
  const { k, P, second } = task;
  const run = second ? nominalPairTrace(P, k, second.Q, second.l, options) : nominalTrace(P, k, options);
  return { ...run, open: openerOf(task, options) };
}

export const tallyOf = ({ k, P, second }: Task, options: MethodOptions): Tally =>
  second ? tallyPair(P, k, second.Q, second.l, options) : tally(P, k, options);

/** What a walk costs: its table and its loop. The last conversion to x and y is the same for all, and is left out. */
export const walkCounts = ({ convert, total }: Run["counts"]): Counts => countsSince(convert, total);

export const runOfChain = (P: Point, chain: Chain): Run => ({
  ...traceChain(P, chain),
  open: (index) => openChainStep(P, chain, index),
});

type Options = ReturnType<typeof optionsFor>;

export const scalarsOf = ({ k, second }: Task): bigint[] => (second ? [k, second.l] : [k]);

export const chainFor = ([k = 0n, l]: readonly bigint[], options: Options): Chain | PairChain =>
  l === undefined ? recode(k, options) : recodePair(k, l, options);

/** What is left of each scalar before each column, and after the last. */
export const leftoversOf = ([k = 0n, l]: readonly bigint[], options: Options): (readonly bigint[])[] =>
  l === undefined ? remainders(k, options).map(({ multiple }) => [multiple]) : pairRemainders(k, l, options);

export interface Loop {
  /** With counts that start from nothing. */
  readonly steps: readonly NominalStep[];
  /** How many steps of the whole trace came first, to build the table. */
  readonly skipped: number;
}

/** A run without the building of its table. */
export function loopOf({ steps, counts }: TraceData): Loop {
  const loop = steps.filter(({ phase }) => phase === "main");
  const before = countsSince(counts.main, loop.at(-1)?.counts ?? counts.main);
  return {
    steps: loop.map((step) => ({ ...step, counts: countsSince(before, step.counts) })),
    skipped: steps.length - loop.length,
  };
}

/** kP, or kP + lQ. */
export interface Task {
  readonly curve: Curve;
  readonly k: bigint;
  readonly P: Point;
  readonly second: { readonly l: bigint; readonly Q: Point } | undefined;
}

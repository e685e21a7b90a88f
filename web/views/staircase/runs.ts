import {
  type Chain,
  type Curve,
  type MethodOptions,
  type PairChain,
  type Point,
  recode,
  recodePair,
  type TraceData,
  trace,
  tracePair,
} from "scalarscope";
import {
  type Formula,
  openChainStep,
  openPairStep,
  openStep,
  operationCosts,
  pairRemainders,
  remainders,
  traceChain,
} from "scalarscope-lab";

import type { AnyMultiple } from "../../run/multiple.ts";
import type { Task } from "./state.ts";

/** A run of the core, with one scalar or with two. */
export interface Run extends TraceData<Chain | PairChain, AnyMultiple> {
  readonly result: Point;
  readonly open: (index: number) => Formula;
}

/** `recode` knows no curve, so it must be told the prices under which `trace` would look for the optimal chain. */
export const optionsFor = (curve: Curve, method: string, w?: number): MethodOptions & { method: string } =>
  method === "db-optimal" ? { method, costs: operationCosts(curve) } : { method, w };

export function runOf({ k, P, second }: Task, options: MethodOptions): Run {
  if (!second) return { ...trace(P, k, options), open: (index) => openStep(P, k, options, index) };
  const { l, Q } = second;
  return { ...tracePair(P, k, Q, l, options), open: (index) => openPairStep(P, k, Q, l, options, index) };
}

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

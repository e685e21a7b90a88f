// Calls that multiply or recode.
import type { Coordinates, Costs } from "../types.ts";
import type { Pointer } from "./generated.ts";
import { type Core, withCore } from "./instance.ts";
import type { Integer, Memory, RawChain, Spec } from "./memory.ts";
import type { MethodInfo } from "./registry.ts";

/** A method, with its options resolved. */
export interface Choice {
  readonly method: MethodInfo;
  readonly w: number;
  readonly costs?: Costs | undefined;
}

/** A method for one point. With `keep`, its table stays in the core's memory for as long as there is room. */
export interface Plan extends Choice {
  readonly spec: Spec;
  readonly p: Coordinates;
  readonly keep?: boolean;
}

/** The second term of kP + lQ. */
export interface Term {
  readonly l: bigint;
  readonly q: Coordinates;
}

const secretWords = new WeakMap<Spec, number>();

/** How many words hold any scalar below the group's order. */
function wordsOf(spec: Spec): number {
  let words = secretWords.get(spec);
  if (!words) {
    words = Math.ceil((spec.n * spec.h).toString(16).length / 16);
    secretWords.set(spec, words);
  }
  return words;
}

export function putScalars(memory: Memory, spec: Spec | undefined, choice: Choice, k: Integer, l?: bigint): void {
  memory.putScalar(memory.k, k, spec && choice.method.timing === "constant" ? wordsOf(spec) : 0);
  if (l !== undefined) memory.putScalar(memory.l, l);
  if (choice.costs) memory.putCosts(choice.costs);
}

function buildTable(
  { exports, memory, tables }: Core,
  domain: Pointer<"domain">,
  plan: Plan,
): [address: Pointer<"table">, size: TableSize] {
  memory.putPoint(memory.p, plan.p);
  const byteLength = exports.table_plan(domain, plan.method.address, plan.w);
  const address = tables.allocate(plan, byteLength);
  return [address, { byteLength, pointCount: exports.table_build(domain, address) }];
}

export interface TableSize {
  readonly pointCount: number;
  readonly byteLength: number;
}

export const precompute = (plan: Plan): TableSize =>
  withCore((core) => buildTable(core, core.domain(plan.spec), plan)[1]);

/** Whether the core holds the plan's table now. */
export const hasTable = (plan: Plan): boolean => withCore(({ tables }) => tables.find(plan) !== 0);

/** Leaves the product in `memory.r`. The caller wipes it if it is secret. */
export function runPlan(core: Core, plan: Plan, k: Integer, second?: Term): void {
  const { exports, memory } = core;
  const domain = core.domain(plan.spec);
  putScalars(memory, plan.spec, plan, k, second?.l);
  if (plan.keep) {
    exports.table_multiply(domain, core.tables.find(plan) || buildTable(core, domain, plan)[0]);
  } else {
    memory.putPoint(memory.p, plan.p);
    if (second) memory.putPoint(memory.q, second.q);
    exports.multiply(domain, plan.method.address, plan.w);
  }
}

export function multiply(plan: Plan, k: Integer, second?: Term): Coordinates {
  return withCore((core) => {
    runPlan(core, plan, k, second);
    const product = core.memory.point(core.memory.r);
    if (plan.method.timing === "constant") core.exports.wipe();
    return product;
  });
}

/** kP + lQ, from a table that keeps what depends on P alone. */
export function multiplyWithKept(plan: Plan, k: bigint, { l, q }: Term): Coordinates {
  return withCore((core) => {
    const { exports, memory } = core;
    const domain = core.domain(plan.spec);
    putScalars(memory, plan.spec, plan, k, l);
    memory.putPoint(memory.q, q);
    exports.table_multiply_with(domain, core.tables.find(plan) || buildTable(core, domain, plan)[0]);
    return memory.point(memory.r);
  });
}

export interface Recoding extends Choice {
  readonly spec: Spec | undefined;
  readonly reduce: boolean;
}

/** Leaves the chain in the core's memory. */
export function runRecoder(core: Core, recoding: Recoding, k: bigint, l?: bigint): void {
  const { spec, method, w, reduce } = recoding;
  const domain = spec ? core.domain(spec) : 0;
  putScalars(core.memory, spec, recoding, k, l);
  core.exports.recode(domain, method.address, w, reduce);
}

export function recode(recoding: Recoding, k: bigint, l?: bigint): RawChain {
  return withCore((core) => {
    runRecoder(core, recoding, k, l);
    return core.memory.chain();
  });
}

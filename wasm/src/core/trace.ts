// Runs the tracer of core/observe/trace.c, and reads its records.
import type { Coordinates, Counts, Step, TraceData, TracedPoint } from "../types.ts";
import { type Core, withCore } from "./instance.ts";
import { member, NATURAL_BYTES, RECORD_BYTES, STEP_KINDS } from "./layout.ts";
import type { Memory, Rows } from "./memory.ts";
import { type Plan, putScalars, type Term } from "./multiply.ts";

export type Pair = [bigint, bigint];

/** A chain that no recoder made. */
export interface GivenChain {
  readonly digits: readonly number[];
  readonly bases: readonly (2 | 3)[];
}

const FIRST_STEP = 3;
const COUNTS_BYTES = 32;
const NO_STEP = -1;

/** Returns the address of the `trace`. */
export function runTracer(core: Core, plan: Plan, k: bigint | GivenChain, second?: Term, opened = NO_STEP): number {
  const { exports, memory, tables } = core;
  const domain = core.domain(plan.spec);
  const given = typeof k !== "bigint";
  if (given) memory.putChain(k.digits, k.bases);
  else putScalars(memory, plan.spec, plan, k, second?.l);
  memory.putPoint(memory.p, plan.p);
  if (second) memory.putPoint(memory.q, second.q);
  for (const block of [tables.end, tables.start]) {
    if (block === tables.start) tables.clear();
    const bytes = memory.bytes.length - block;
    const address = exports.trace(domain, plan.row.address, plan.w, Number(given), block, bytes, opened);
    if (!memory.int(address + 3 * COUNTS_BYTES, 1)) return address;
  }
  throw new RangeError("The trace outgrew the core's memory.");
}

function readCounts({ ints }: Memory, address: number): Counts {
  const at = address / 4;
  return {
    M: ints[at] ?? 0,
    m: ints[at + 1] ?? 0,
    S: ints[at + 2] ?? 0,
    I: ints[at + 3] ?? 0,
    add: ints[at + 4] ?? 0,
    double: ints[at + 5] ?? 0,
    triple: ints[at + 6] ?? 0,
    frobenius: ints[at + 7] ?? 0,
  };
}

function sumOf(...parts: readonly [Counts, ...Counts[]]): Counts {
  const keys = Object.keys(parts[0]) as (keyof Counts)[];
  return Object.fromEntries(keys.map((key) => [key, parts.reduce((sum, part) => sum + part[key], 0)])) as Record<
    keyof Counts,
    number
  >;
}

export interface RawTrace<Multiple> extends TraceData<Rows, Multiple> {
  readonly result: Coordinates;
}

/** `select` makes a multiple from the coefficients of P and of Q. */
export function trace<Multiple>(
  plan: Plan,
  k: bigint | GivenChain,
  second: Term | undefined,
  select: (pair: Pair) => Multiple,
): RawTrace<Multiple> {
  return withCore((core) => {
    const { memory, exports } = core;
    const address = runTracer(core, plan, k, second);
    const count = memory.int(address + 3 * COUNTS_BYTES, 0);
    const records = memory.int(address + 3 * COUNTS_BYTES, 2);

    const readPoint = (tag: number): TracedPoint<Multiple> => {
      const record = records + tag * RECORD_BYTES;
      const part = (index: number): bigint => memory.packed(memory.int(record + 3 * NATURAL_BYTES, index));
      return { point: memory.point(record), multiple: select([part(0), part(2)]), tau: select([part(1), part(3)]) };
    };

    const tags: number[] = [];
    for (let tag = exports.trace_entry(0); tag; tag = exports.trace_entry(tags.length)) tags.push(tag);
    const entries = new Map(tags.map((tag, index) => [tag, index]));

    const readStep = (tag: number): Step<Multiple> => {
      const counts = records + tag * RECORD_BYTES + 3 * NATURAL_BYTES + 16;
      const column = memory.int(counts + COUNTS_BYTES, 1);
      const { point, multiple, tau } = readPoint(tag);
      return {
        kind: member(STEP_KINDS, memory.int(counts + COUNTS_BYTES, 0)),
        phase: column < 0 ? "precompute" : "main",
        column: column < 0 ? null : column,
        entry: entries.get(Math.abs(memory.int(counts + COUNTS_BYTES, 2))) ?? null,
        point,
        multiple,
        tau,
        counts: readCounts(memory, counts),
      };
    };

    const precompute = readCounts(memory, address);
    const main = readCounts(memory, address + COUNTS_BYTES);
    const convert = readCounts(memory, address + 2 * COUNTS_BYTES);
    return {
      result: memory.point(memory.r),
      chain: memory.chain(),
      table: tags.map(readPoint),
      steps: Array.from({ length: count - FIRST_STEP }, (_, index) => readStep(FIRST_STEP + index)),
      counts: { precompute, main, convert, total: sumOf(precompute, main, convert) },
    };
  });
}

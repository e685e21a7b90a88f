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
const COUNTS_ONLY = -2;
const NOMINAL = -3;
/** Where a record has its counts, which its kind, column and addend follow. */
const COUNTS_IN_RECORD = 3 * NATURAL_BYTES + 16;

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

function readPhases(memory: Memory, address: number): TraceData["counts"] {
  const precompute = readCounts(memory, address);
  const main = readCounts(memory, address + COUNTS_BYTES);
  const convert = readCounts(memory, address + 2 * COUNTS_BYTES);
  return { precompute, main, convert, total: sumOf(precompute, main, convert) };
}

function readTableTags({ exports }: Core): number[] {
  const tags: number[] = [];
  for (let tag = exports.trace_entry(0); tag; tag = exports.trace_entry(tags.length)) tags.push(tag);
  return tags;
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
    const { memory } = core;
    const address = runTracer(core, plan, k, second);
    const count = memory.int(address + 3 * COUNTS_BYTES, 0);
    const records = memory.int(address + 3 * COUNTS_BYTES, 2);

    const readPoint = (tag: number): TracedPoint<Multiple> => {
      const record = records + tag * RECORD_BYTES;
      const part = (index: number): bigint => memory.packed(memory.int(record + 3 * NATURAL_BYTES, index));
      return { point: memory.point(record), multiple: select([part(0), part(2)]), tau: select([part(1), part(3)]) };
    };

    const tags = readTableTags(core);
    const entries = new Map(tags.map((tag, index) => [tag, index]));

    const readStep = (tag: number): Step<Multiple> => {
      const counts = records + tag * RECORD_BYTES + COUNTS_IN_RECORD;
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

    return {
      result: memory.point(memory.r),
      chain: memory.chain(),
      table: tags.map(readPoint),
      steps: Array.from({ length: count - FIRST_STEP }, (_, index) => readStep(FIRST_STEP + index)),
      counts: readPhases(memory, address),
    };
  });
}

/**
 * A run's nominal cost, without its points: each step counts as its formula does for points in general position, even
 * where the run met O or P + P. Its steps are typed arrays, which cross to another thread in one copy.
 */
export interface Tally {
  readonly result: Coordinates;
  /** How many points its table has, P included. */
  readonly stored: number;
  readonly counts: TraceData["counts"];
  /** Each step's kind, as an index in `STEP_KINDS`. */
  readonly kinds: Uint8Array;
  /** How many of the steps, from the first, build the table. */
  readonly tableSteps: number;
  /** Four numbers for each step: the M, m, S and I of the run up to and including it. */
  readonly spent: Int32Array;
}

export function tally(plan: Plan, k: bigint | GivenChain, second: Term | undefined): Tally {
  return withCore((core) => {
    const { memory } = core;
    let address = runTracer(core, plan, k, second, COUNTS_ONLY);
    const result = memory.point(memory.r);
    if (memory.int(address + 3 * COUNTS_BYTES, 3)) address = runTracer(core, plan, k, second, NOMINAL);
    const length = memory.int(address + 3 * COUNTS_BYTES, 0) - FIRST_STEP;
    const records = memory.int(address + 3 * COUNTS_BYTES, 2);
    const kinds = new Uint8Array(length);
    const spent = new Int32Array(4 * length);
    let tableSteps = 0;
    for (let index = 0; index < length; index++) {
      const counts = records + (FIRST_STEP + index) * RECORD_BYTES + COUNTS_IN_RECORD;
      for (let part = 0; part < 4; part++) spent[4 * index + part] = memory.int(counts, part);
      kinds[index] = memory.int(counts + COUNTS_BYTES, 0);
      if (memory.int(counts + COUNTS_BYTES, 1) < 0) tableSteps++;
    }
    const stored = readTableTags(core).length;
    return { result, stored, counts: readPhases(memory, address), kinds, tableSteps, spent };
  });
}

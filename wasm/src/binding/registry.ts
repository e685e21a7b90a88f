// The rows of core/mul/registry.c.
import type { MethodKind, Timing } from "../types.ts";
import { type Core, withCore } from "./instance.ts";
import { KINDS, member, TIMINGS } from "./layout.ts";
import type { Spec } from "./memory.ts";

export interface Row {
  /** Static, so the same in every instance. */
  readonly address: number;
  readonly name: string;
  readonly kind: MethodKind;
  readonly timing: Timing;
  readonly windows: readonly number[];
  /** Of a scalar; 0 if the method has no limit of its own. */
  readonly maxBits: number;
  readonly needs: number;
  /** Whether the recoding depends on the curve. */
  readonly reduces: boolean;
  /** False for a form that is only recoded. */
  readonly multiplies: boolean;
  /** The w that runs when the caller names none. */
  readonly window: number;
  /** The place among the methods that may serve a call which names none, or -1. */
  readonly rank: number;
}

function readRow({ exports, memory }: Core, address: number, domain: number): Row {
  return {
    address,
    name: memory.text(memory.int(address, 0)),
    kind: member(KINDS, memory.int(address, 1)),
    timing: member(TIMINGS, memory.int(address, 2)),
    windows: Object.freeze(memory.list(memory.int(address, 3))),
    maxBits: memory.int(address, 4),
    needs: memory.int(address, 5),
    reduces: memory.int(address, 6) !== 0,
    multiplies: memory.int(address, 7) !== 0,
    window: exports.method_window(address, domain),
    rank: domain ? exports.method_rank(address, domain) : -1,
  };
}

/** Every row, with windows and ranks for a curve if one is given. */
export function readRegistry(spec?: Spec): Row[] {
  return withCore((core) => {
    const domain = spec ? core.domain(spec) : 0;
    const rows: Row[] = [];
    for (let address = core.exports.method_at(0); address; address = core.exports.method_at(rows.length)) {
      rows.push(readRow(core, address, domain));
    }
    return rows;
  });
}

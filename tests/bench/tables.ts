// More tables than the core's memory holds, used in turn, beside the same points with no table.
import { curve, type MethodOptions } from "scalarscope";
import { inputsOf } from "./inputs.ts";
import { rounded } from "./measure.ts";
import type { Section } from "./section.ts";

const CASES: readonly (readonly [name: string, count: number, options: MethodOptions])[] = [
  ["P-256", 12, { method: "comb2", w: 12 }],
  ["P-256", 400, {}],
  ["P-256", 2000, {}],
  ["K-233", 100, { method: "tau-comb2", w: 12 }],
  ["K-233", 2000, {}],
];

const AT_MOST = 2;
/** Enough that evicted tables are built again several times. */
const CALLS = 200_000;
const BATCH = 500;

/** Totals, not best batches: the rebuilding is what must be counted. */
export const tables: Section = async ({ progress }) => {
  const rows = [["Curve", "Tables in turn", "Method", "µs", "With no table, µs", "Ratio", "At most", ""]];
  for (const [name, count, options] of CASES) {
    progress(`${count} on ${name}`);
    const { E, k } = inputsOf(curve(name));
    const points = Array.from({ length: count }, (_, i) => E.G.multiplyUnsafe(i + 2));
    const kept = { each: points.map((P) => P.precompute(options)), time: 0 };
    const plain = { each: points, time: 0 };
    for (let done = 0; done < CALLS; done += BATCH) {
      for (const side of [kept, plain]) {
        const start = performance.now();
        for (let i = done; i < done + BATCH; i++) side.each[i % count]?.multiplyUnsafe(k(i));
        side.time += (1000 * (performance.now() - start)) / CALLS;
      }
    }
    const ratio = kept.time / plain.time;
    const method = options.method ? `${options.method}, w = ${options.w}` : "default";
    const figures = [kept.time, plain.time, ratio].map(rounded);
    rows.push([name, `${count}`, method, ...figures, `${AT_MOST}`, ratio > AT_MOST ? "MISSED" : "reached"]);
  }
  return rows;
};

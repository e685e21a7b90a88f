import * as Plot from "@observablehq/plot";
import { decimal } from "../../../model/format.ts";
import { methodLabel } from "../../../model/methods.ts";
import { isNarrow } from "../../../ui/drawing/ColumnZoom.tsx";
import type { Size } from "../../../ui/drawing/useSize.ts";

import type { Tradeoff } from "../jobs.ts";

const SERIES: Readonly<Record<string, number>> = { comb: 1, comb2: 2, "tau-comb": 3, "tau-comb2": 5 };
export const colourOf = (method: string): string => `var(--series-${SERIES[method] ?? 4})`;
/** The line that tells a method apart where colour does not. */
export const dashesOf = (method: string): string =>
  method.endsWith("naf") ? "2 4" : method.endsWith("2") ? "7 4" : "none";

export const bytesText = (bytes: number): string =>
  bytes < 2 ** 20 ? `${decimal(bytes / 2 ** 10, bytes < 10_240 ? 1 : 0)} KiB` : `${decimal(bytes / 2 ** 20, 1)} MiB`;

/** Cost against the size of the table: a line for each method, with the present w ringed on each. */
export function tradeoffPlot(rows: readonly Tradeoff[], w: number, size: Size): Plot.PlotOptions {
  const { rem } = size;
  const at = { x: "points", y: "cost" };
  const colour = ({ method }: Tradeoff) => colourOf(method);
  const present = rows.filter((row) => row.w === w);
  const methods = [...new Set(rows.map(({ method }) => method))];
  return {
    height: 23 * rem,
    marginLeft: 3 * rem,
    marginRight: rem,
    marginTop: 2 * rem,
    marginBottom: 2.7 * rem,
    x: {
      type: "log",
      base: 2,
      domain: [1, Math.max(2 ** 13, ...rows.map(({ points }) => points))],
      ticks: isNarrow(size) ? [1, 16, 256, 4096] : [1, 4, 16, 64, 256, 1024, 4096],
      tickFormat: (points: number) => decimal(points),
      label: "Points in the table",
    },
    y: { zero: true, grid: true, nice: true, ticks: 6, label: "Field multiplications for each scalar" },
    color: { type: "identity" },
    marks: [
      Plot.ruleY([0]),
      ...methods.map((name) =>
        Plot.line(
          rows.filter(({ method }) => method === name),
          { ...at, stroke: colourOf(name), strokeWidth: 0.12 * rem, strokeDasharray: dashesOf(name) },
        ),
      ),
      Plot.dot(rows, { ...at, fill: colour, r: 0.17 * rem }),
      Plot.dot(present, { ...at, stroke: colour, strokeWidth: 0.13 * rem, r: 0.42 * rem }),
      ...methods.map((name, index) =>
        Plot.text([`${methodLabel(name)}  ${name.endsWith("naf") ? "····" : name.endsWith("2") ? "– –" : "—"}`], {
          frameAnchor: "top-right",
          dy: (0.4 + 1.2 * index) * rem,
          fill: colourOf(name),
          stroke: "var(--page)",
          fontSize: 0.92 * rem,
          fontWeight: 600,
        }),
      ),
      Plot.tip(
        rows,
        Plot.pointer({
          ...at,
          fontSize: 0.85 * rem,
          title: ({ method, w, bytes, cost }: Tradeoff) =>
            `${methodLabel(method, w)}\n${bytesText(bytes)}, ${decimal(cost)}M`,
        }),
      ),
    ],
  };
}

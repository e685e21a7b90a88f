import * as Plot from "@observablehq/plot";
import type { Size } from "../../ui/drawing/useSize.ts";
import { percent } from "./checks.ts";
import type { Verdict } from "./claim.ts";
import type { layoutGains } from "./layout.ts";

type Gain = ReturnType<typeof layoutGains>[number];

const COLOURS: Readonly<Record<Verdict, string>> = {
  holds: "var(--series-2)",
  noise: "var(--muted)",
  differs: "var(--danger)",
  disturbed: "none",
  pending: "none",
};

/** On each line, rings for the printed gains and, under them, dots for the measured ones. */
export function gainPlot(gains: readonly Gain[], { width, rem }: Size): Plot.PlotOptions {
  const lines = [...new Set(gains.map(({ line }) => line))];
  const narrow = width < 34 * rem;
  const marginLeft = narrow ? 0.8 * rem : 13.5 * rem;
  const dot = { y: "line", r: 0.24 * rem } as const;
  return {
    height: (lines.length * (narrow ? 2.7 : 1.6) + 3.8) * rem,
    marginLeft,
    marginRight: 1.2 * rem,
    marginTop: 0.8 * rem,
    marginBottom: 2.8 * rem,
    x: {
      tickFormat: percent,
      ticks: Math.max(3, (width - marginLeft) / (6 * rem)),
      tickSize: 0,
      inset: 0.6 * rem,
      grid: true,
      label: "How much longer the rival takes",
      labelAnchor: "center",
      labelArrow: false,
    },
    y: { domain: lines, axis: null },
    color: { type: "identity" },
    marks: [
      Plot.ruleY(lines, { stroke: "var(--rule)" }),
      Plot.ruleX([0]),
      Plot.text(lines, {
        y: (line) => line,
        frameAnchor: "left",
        dx: -marginLeft,
        dy: narrow ? -1.15 * rem : 0,
        stroke: "var(--page)",
        fill: "currentColor",
      }),
      Plot.dot(gains, { ...dot, x: "printed", dy: -0.27 * rem, stroke: "var(--muted)", strokeWidth: 0.07 * rem }),
      Plot.dot(gains, {
        ...dot,
        x: "ours",
        dy: 0.27 * rem,
        fill: ({ verdict }: Gain) => COLOURS[verdict],
        fillOpacity: 0.8,
      }),
    ],
  };
}

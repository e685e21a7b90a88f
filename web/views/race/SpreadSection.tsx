import * as Plot from "@observablehq/plot";
import { deviation, extent, mean } from "d3-array";
import { useCallback, useMemo } from "react";
import { useJob } from "../../app/worker/useJob.ts";
import { amortisedCost, type Pricing } from "../../figures/lanes.ts";
import { linkTo } from "../../model/address.ts";
import { bitLength, decimal, plural } from "../../model/format.ts";
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { logTicks, PlotFigure } from "../../ui/drawing/PlotFigure.tsx";
import type { Size } from "../../ui/drawing/useSize.ts";
import { useSeen } from "../../ui/drawing/useSize.ts";
import { JobStatus } from "../../ui/page/JobStatus.tsx";
import { Section, Unfold } from "../../ui/page/Section.tsx";
import { Var } from "../../ui/text/Tex.tsx";
import { type Sample, type SamplePlan, SCALARS, type sample } from "./jobs.ts";
import { entriesOf } from "./state.ts";
import type { Race } from "./useRace.ts";

/** Below this there are too few scalars of one length to have a spread. */
const LEAST_BITS = 8;

function layoutSpread(samples: readonly Sample[], { runners }: Race, pricing: Pricing) {
  const rows = samples.map(({ name, label, counts }) => {
    const costs = counts.map((counts) => amortisedCost(counts, pricing));
    const own = runners.find(({ method }) => method.name === name)?.run.counts;
    return {
      label,
      costs,
      mean: mean(costs) ?? 0,
      deviation: deviation(costs) ?? 0,
      own: own && amortisedCost(own, pricing),
    };
  });
  return rows.sort((a, b) => a.mean - b.mean);
}
type Row = ReturnType<typeof layoutSpread>[number];

function spreadPlot(rows: readonly Row[], { width, rem }: Size): Plot.PlotOptions {
  const narrow = width < 34 * rem;
  const [low = 1, high = 10] = extent(rows.flatMap(({ costs }) => costs));
  const domain: [number, number] = [Math.max(1, low) / 1.08, Math.max(1, high) * 1.08];
  const ticks = logTicks(domain, width / (7 * rem));
  const dots = rows.flatMap(({ label, costs }) => costs.map((cost) => ({ label, cost })));
  const dy = narrow ? -0.85 * rem : 0;
  return {
    height: (rows.length * (narrow ? 2.2 : 1.45) + 3.6) * rem,
    marginLeft: narrow ? 0 : 12.5 * rem,
    marginRight: narrow ? 0 : 6.5 * rem,
    marginTop: 0.6 * rem,
    marginBottom: 2.8 * rem,
    x: {
      type: "log",
      domain,
      ticks,
      tickSize: 0,
      inset: 0.7 * rem,
      tickFormat: (cost: number) => decimal(cost),
      label: "Cost in M, on a logarithmic scale",
      labelAnchor: "center",
      labelArrow: false,
    },
    y: { domain: rows.map(({ label }) => label), axis: null },
    marks: [
      Plot.gridX(ticks, { stroke: "var(--rule)", strokeOpacity: 1 }),
      Plot.ruleY(rows, { y: "label", stroke: "var(--rule)", strokeDasharray: "1 3" }),
      Plot.text(rows, { y: "label", text: "label", frameAnchor: "left", dx: narrow ? 0 : -12.5 * rem, dy }),
      Plot.dot(dots, { x: "cost", y: "label", r: 0.25 * rem, fill: "var(--accent)", fillOpacity: 0.16 }),
      Plot.dot(
        rows.filter(({ own = 0 }) => own >= domain[0] && own <= domain[1]),
        { x: "own", y: "label", r: 0.25 * rem, strokeWidth: 0.08 * rem },
      ),
      Plot.text(rows, {
        y: "label",
        text: ({ mean, deviation }: Row) => `${decimal(mean)} ± ${decimal(deviation)}`,
        frameAnchor: "right",
        dx: narrow ? 0 : 6.5 * rem,
        dy,
      }),
    ],
  };
}

export function SpreadSection({ race }: { race: Race }) {
  const { curve, curveText, k } = race.state;
  const { pricing } = race;
  const bits = Math.max(LEAST_BITS, bitLength(k));
  const entries = entriesOf(curve, race.state).map(({ method: { name }, w }) => ({ name, w }));
  // By value, so that a slider does not start the job again.
  const planText = JSON.stringify({ curve: curveText, bits, entries } satisfies SamplePlan);
  const plan = useMemo((): SamplePlan => JSON.parse(planText), [planText]);
  const [ref, seen] = useSeen();
  const job = useJob<typeof sample>("race/sample", seen ? plan : null);
  const samples = job.result ?? job.progress?.partial;
  const rows = useMemo(() => layoutSpread(samples ?? [], race, pricing), [samples, race, pricing]);
  const options = useCallback((size: Size) => spreadPlot(rows, size), [rows]);

  return (
    <Section
      title="Was it a lucky scalar?"
      prose={
        <>
          <p>
            Here is the same race for {plural(rows[0]?.costs.length ?? SCALARS, "random scalar")} of {bits} bits, a dot
            for each, with the mean and the standard deviation. A ring marks your <Var>k</Var>.
          </p>
          <p>
            A ladder has no spread here: it does the same operations for all scalars of one length. A method with a
            spread tells anyone with a stopwatch something about its scalar.
          </p>
          <p className="note">
            All costs on this page are a model: field operations counted in real runs, at the prices that you set. They
            leave out field additions and the recoding, which for the two searched chains can outweigh the rest; and on
            binary curves the constant-time methods use a slower multiplier than the others. In this plot the optimal
            chain is the one for the default prices.{" "}
            <a href={linkTo("/timings", { curve: curveText })}>Time the methods</a> to see the whole.
          </p>
          <JobStatus job={job} doing="Sampling" />
        </>
      }
    >
      <div ref={ref}>
        <PlotFigure label="The cost of each method for many random scalars" options={options} />
      </div>
      <Unfold summary="The spread as a table">
        <DataTable
          caption="Costs over random scalars"
          rows={rows}
          columns={[
            { head: "Method", cell: ({ label }) => label },
            { head: "Mean", cell: (row) => decimal(row.mean, 1), numeric: true },
            { head: "Standard deviation", cell: (row) => decimal(row.deviation, 1), numeric: true },
            { head: "Least", cell: ({ costs }) => decimal(Math.min(...costs)), numeric: true },
            { head: "Most", cell: ({ costs }) => decimal(Math.max(...costs)), numeric: true },
          ]}
        />
      </Unfold>
    </Section>
  );
}

import { useCallback, useMemo } from "react";
import { useQueryText } from "../../../app/state/location.ts";
import type { UrlState } from "../../../app/state/useUrlState.ts";
import { useJob } from "../../../app/worker/useJob.ts";
import { linkTo } from "../../../model/address.ts";
import { modelPrices, pricesText } from "../../../model/cost.ts";
import { curveLabel } from "../../../model/curves.ts";
import { decimal } from "../../../model/format.ts";
import { methodLabel } from "../../../model/methods.ts";
import { type Column, DataTable } from "../../../ui/drawing/DataTable.tsx";
import { PlotFigure } from "../../../ui/drawing/PlotFigure.tsx";
import type { Size } from "../../../ui/drawing/useSize.ts";
import { useSeen } from "../../../ui/drawing/useSize.ts";
import { JobStatus } from "../../../ui/page/JobStatus.tsx";
import { Section, Unfold } from "../../../ui/page/Section.tsx";
import { Rich, Var } from "../../../ui/text/Tex.tsx";
import { RowSlider } from "../Controls.tsx";
import { MOST_POINTS_SAMPLED, SAMPLES, type Tradeoff, type tradeoffs } from "../jobs.ts";
import { isKoblitz, type State } from "../state.ts";
import { bytesText, colourOf, dashesOf, tradeoffPlot } from "./plot.ts";

const COLUMNS: Column<Tradeoff>[] = [
  {
    head: "Method",
    cell: ({ method }) => (
      <>
        <svg className="comb-key" viewBox="0 0 28 8" aria-hidden="true">
          <path d="M0,4H28" stroke={colourOf(method)} strokeWidth={2.5} strokeDasharray={dashesOf(method)} />
        </svg>
        {methodLabel(method)}
      </>
    ),
  },
  { head: "Points", cell: ({ points }) => decimal(points), numeric: true },
  { head: "Memory", cell: ({ bytes }) => bytesText(bytes), numeric: true },
  { head: "Cost", cell: ({ cost }) => `${decimal(cost)}M`, numeric: true },
];

function Tradeoffs({ url }: { url: UrlState<State> }) {
  const { w } = url.state;
  const [ref, seen] = useSeen();
  const job = useJob<typeof tradeoffs>("comb/tradeoffs", seen ? url.bind("curve").text : null);
  const found = job.result ?? job.progress?.partial;
  const rows = useMemo(() => found ?? [], [found]);
  const options = useCallback((size: Size) => tradeoffPlot(rows, w, size), [rows, w]);
  return (
    <div ref={ref} className="section-figure">
      <div className="controls">
        <RowSlider url={url} />
        {job.status !== "done" && <JobStatus job={job} doing="Building every table" />}
      </div>
      <PlotFigure
        label="The cost of a multiplication against the points in its table, for each method"
        options={options}
      />
      <DataTable caption="The ringed points" rows={rows.filter((row) => row.w === w)} columns={COLUMNS} />
      <Unfold summary="Every window">
        <DataTable
          caption="Every method and window"
          rows={rows}
          columns={COLUMNS.toSpliced(1, 0, { head: <Var>w</Var>, cell: (row) => row.w, numeric: true })}
        />
      </Unfold>
    </div>
  );
}

export function MemorySection({ url }: { url: UrlState<State> }) {
  const { curve, method, w } = url.state;
  const text = url.bind("curve").text;
  // With no k, the timings draw scalars of full size, which is what the example stands for.
  const typed = useQueryText("k");
  const prices = pricesText(modelPrices(curve.field), { M: 1, m: curve.field.kind === "binary" ? 1 : 0, S: 1, I: 0 });
  return (
    <Section
      title="What the speed costs in memory"
      prose={
        <>
          <p>
            <Rich>
              {
                "One more row doubles the table, but only shortens the loop from $1/w$ of the scalar to $1/(w+1)$. The first few rows are a bargain, and the last are not."
              }
            </Rich>
          </p>
          <p>
            <Rich>
              {isKoblitz(curve)
                ? "The rival is $w$-τNAF, which also runs on Frobenius. Hanser and Wagner compare the two at equal $w$, the rings in the plot. There the τ-comb keeps about four times as many points, $2^w - 1$ against $2^{w-2}$. For equal memory, compare straight up and down."
                : "The rival is $w$-NAF. Its table spares additions but not one doubling, so its line levels off far above the combs. On a Koblitz curve the contest is much closer."}
            </Rich>
          </p>
          <p>
            <a href={linkTo("/timings", { curve: text, method: method.name, w, k: typed })}>
              Time this comb in your browser
            </a>
          </p>
          <p className="note">
            Costs are counted by the core on {curveLabel(text)}, for the loop alone, and weighed by a model with{" "}
            {prices}. Each is a mean over {SAMPLES} scalars; past {MOST_POINTS_SAMPLED} points, where it hardly varies,
            it is that of one. Memory is what the core sets aside for the table.
          </p>
        </>
      }
    >
      <Tradeoffs url={url} />
    </Section>
  );
}

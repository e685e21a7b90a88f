import { Download } from "lucide-react";
import type { BenchmarkPlan } from "../../model/benchmark/plan.ts";
import type { Report } from "../../model/benchmark/report.ts";
import { type MethodResult, type Ranking, tiedAbove, verdict } from "../../model/benchmark/report.ts";
import { costText } from "../../model/cost.ts";
import { decimal, duration } from "../../model/format.ts";
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { download } from "../../ui/export/download.ts";
import { Section } from "../../ui/page/Section.tsx";
import { exportsOf } from "./exports.ts";

interface Props {
  readonly plan: BenchmarkPlan;
  readonly report: Report | undefined;
  readonly rankings: readonly Ranking[];
}

export function ExportButtons({ plan, report, rankings }: Props) {
  function save(format: "csv" | "json", type: string) {
    if (!report) return;
    const circumstances = { browser: navigator.userAgent, crossOriginIsolated };
    download(`scalarscope-timings.${format}`, type, exportsOf(plan, report, rankings, circumstances)[format]);
  }
  const empty = !rankings.some(({ fastest }) => fastest);
  return (
    <span className="exports">
      <button type="button" className="button" disabled={empty} onClick={() => save("csv", "text/csv")}>
        <Download /> CSV
      </button>
      <button type="button" className="button" disabled={empty} onClick={() => save("json", "application/json")}>
        <Download /> JSON
      </button>
    </span>
  );
}

const countsText = ({ counts }: MethodResult): string =>
  counts
    ? costText({ M: Math.round(counts.M), m: Math.round(counts.m), S: Math.round(counts.S), I: Math.round(counts.I) })
    : "";

export function Results({ plan, rankings }: Omit<Props, "report">) {
  const rows = rankings.flatMap((ranking) =>
    ranking.rows
      .filter(({ times }) => times.length > 0)
      .map((row) => ({ ...row, bits: ranking.bits, verdict: verdict(row, ranking), tied: tiedAbove(row, ranking) })),
  );
  const spread = ({ median, interval }: MethodResult) =>
    interval && `−${decimal(100 * (1 - interval[0] / median), 1)}% +${decimal(100 * (interval[1] / median - 1), 1)}%`;
  return (
    <Section
      title="Counted, then measured"
      prose={
        <>
          <p>
            Papers rank methods by counting field operations. The prediction here does the same: the core counts them in
            a real run, and each is priced at what it took in this browser.
          </p>
          <p>
            The gap to the measured time is all that such a count leaves out: field additions, the recoding, and the
            call from JavaScript. It is widest where the recoding is a search, as for the optimal chain, and on tiny
            curves. A prediction can also be too high, since operations are priced one after another, and a formula lets
            the processor overlap them. On binary curves the constant-time methods also use a slower multiplier than the
            one priced.
          </p>
        </>
      }
    >
      <DataTable
        caption="Predicted and measured times"
        rows={rows}
        columns={[
          { head: "Method", cell: ({ label, curve }) => (plan.curves.length > 1 ? `${label} on ${curve}` : label) },
          { head: "Predicted", cell: ({ predicted }) => predicted !== undefined && duration(predicted), numeric: true },
          { head: "Measured", cell: ({ median }) => <b>{duration(median)}</b>, numeric: true },
          { head: "95% interval", cell: spread, numeric: true },
          {
            head: "Verdict",
            cell: ({ verdict, tied }) => (tied && verdict.endsWith("×") ? `${verdict}, tied with the above` : verdict),
          },
          { head: "Bits of k", cell: ({ bits }) => bits, numeric: true },
          { head: "Class", cell: ({ timing }) => timing },
          { head: "Counted", cell: (row) => <span className="cost-text">{countsText(row)}</span> },
        ]}
      />
    </Section>
  );
}

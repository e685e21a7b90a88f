// The sections under the figure: the table of results, and how they were measured.
import { type MethodResult, type Ranking, tiedAbove, verdict } from "../../model/benchmark/report.ts";
import { batchLength } from "../../model/benchmark/stopwatch.ts";
import { byFieldOperation, costText } from "../../model/cost.ts";
import { decimal, duration } from "../../model/format.ts";
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { Section } from "../../ui/page/Section.tsx";

const PREDICTION = [
  "Papers rank methods by counting field operations. The prediction here does the same: the core counts them in a " +
    "real run, and each is priced at what it took in this browser.",
  "The gap to the measured time is all that such a count leaves out: field additions, the recoding, and the call " +
    "from JavaScript. It is widest where the recoding is a search, as for the optimal chain, and on tiny curves. A " +
    "prediction can also be too high, since operations are priced one after another, and a formula lets the " +
    "processor overlap them. On binary curves the constant-time methods also use a slower multiplier than the one " +
    "priced.",
];

const countsText = ({ counts }: MethodResult): string =>
  counts ? costText(byFieldOperation((operation) => Math.round(counts[operation]))) : "";

export function Results({ rankings, manyCurves }: { rankings: readonly Ranking[]; manyCurves: boolean }) {
  const rows = rankings.flatMap((ranking) =>
    ranking.rows
      .filter(({ times }) => times.length > 0)
      .map((row) => ({ ...row, bits: ranking.bits, verdict: verdict(row, ranking), tied: tiedAbove(row, ranking) })),
  );
  const spread = ({ median, interval }: MethodResult) =>
    interval && `−${decimal(100 * (1 - interval[0] / median), 1)}% +${decimal(100 * (interval[1] / median - 1), 1)}%`;
  return (
    <Section title="Counted, then measured" prose={PREDICTION}>
      <DataTable
        caption="Predicted and measured times"
        rows={rows}
        columns={[
          { head: "Method", cell: ({ label, curve }) => (manyCurves ? `${label} on ${curve}` : label) },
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

const RULES = [
  "Everything runs in a worker, on the same point and the same scalars, and must agree on a result before it is " +
    "timed. After a warm-up, each round times one batch of every method, all equally long, in a fresh random order. " +
    "The clock is read four times a millisecond, and a slice that something interrupted is left out. What slows a " +
    "whole round is divided out.",
  "Two methods are compared round by round. One is the slower if the 95% interval for their ratio stays more than " +
    "2% clear of 1, and ≈ marks a ratio that may be 10% out. Otherwise they tie if it lies within 10% of 1, and are " +
    "called noisy if it does not. Another browser or machine may well rank them otherwise.",
  "A row says “busy”, and gets no verdict, if interruptions took over a quarter of the time; or over a tenth, " +
    "where one call lasts more than 2 ms. Close other programs, and run it again.",
];

export function Protocol({ resolution }: { resolution: number | undefined }) {
  const clock = resolution !== undefined && (
    <p className="note">
      This page’s clock ticks every {duration(resolution)}, so a batch lasts at least{" "}
      {duration(batchLength(resolution))}.{" "}
      {crossOriginIsolated
        ? "The page is cross-origin isolated, which gives it the browser’s finest clock."
        : "The page is not cross-origin isolated; served by “npm start”, it gets a finer clock."}
    </p>
  );
  return (
    <Section title="How far to trust this" prose={[...RULES, clock]}>
      <p>
        Speed is not the whole story. Each method has a timing class, which says what its running time can give away.
      </p>
      <dl className="timing-classes">
        <dt className="strong">variable</dt>
        <dd>The sequence of operations depends on the scalar. For public scalars only, as in checking a signature.</dd>
        <dt className="strong">regular</dt>
        <dd>The sequence is fixed, but memory addresses or the arithmetic underneath still depend on the scalar.</dd>
        <dt className="strong">constant</dt>
        <dd>No branch or address in the source depends on it. WebAssembly does not promise to keep it so.</dd>
      </dl>
      <p className="note">
        Curves side by side get scalars of one length, that of the smallest field, unless you choose each curve’s own. A
        constant-time method takes as long for a short scalar as for a full one. Where G generates only a small part of
        the group, as on the DIK3 curves, the point is taken from the whole, so that no method can shorten its scalar.
      </p>
      <p className="note">
        Two peers run where they have the curve. The library noble-curves is JavaScript on BigInt. WebCrypto is the
        browser’s native code; its time includes an asynchronous call, and it returns x alone. Their classes are our
        reading of what they are built to be, not something measured here.
      </p>
    </Section>
  );
}

import { memo, useMemo } from "react";
import { exampleLane, intervalPaths } from "../../figures/lanes.ts";
import { scalarOfLength } from "../../figures/thumbnail.ts";
import { linkTo } from "../../model/address.ts";
import { doubtOf } from "../../model/benchmark/statistics.ts";
import { bitLength, decimal, duration } from "../../model/format.ts";
import { methodLabel } from "../../model/methods.ts";
import { OperationWord } from "../../ui/drawing/OperationMark.tsx";
import { useSize } from "../../ui/drawing/useSize.ts";
import { JobStatus } from "../../ui/page/JobStatus.tsx";
import { Section } from "../../ui/page/Section.tsx";
import { Rich } from "../../ui/text/Tex.tsx";
import type { Timings } from "./useTimings.ts";
import { CURVE } from "./useTimings.ts";

const IDEAS = [
  { method: "binary", idea: "A doubling for each bit, an addition for each 1." },
  { method: "naf", idea: "Subtract as well, and fewer digits are left." },
  { method: "db-optimal", idea: "Triple as well, on the cheapest staircase." },
  { method: "wnaf", w: 5, idea: "Take several bits at once, from a small table." },
  { method: "comb", w: 8, idea: "If the point is known beforehand, keep a large table." },
];

const Strips = memo(function Strips({ k }: { k: bigint }) {
  const [ref, size] = useSize();
  const rows = useMemo(
    () =>
      IDEAS.map(({ idea, ...options }) => ({ idea, ...options, ...exampleLane(CURVE, k, options) })).sort(
        (a, b) => b.cost - a.cost,
      ),
    [k],
  );
  const longest = Math.max(...rows.map(({ cost }) => cost));
  return (
    <div className="strips" data-figure="Five ways to one point">
      <p className="note">
        One {bitLength(k)}-bit scalar on {CURVE}, five ways. Each tick is a{" "}
        <OperationWord operation="double">doubling</OperationWord>, a{" "}
        <OperationWord operation="triple">tripling</OperationWord>, an{" "}
        <OperationWord operation="add">addition</OperationWord> or a{" "}
        <OperationWord operation="subtract">subtraction</OperationWord> that the core did, as wide as its cost in field
        multiplications. Grey is the building of a table, and the one division at the end.
      </p>
      <ul ref={ref}>
        {rows.map(({ method, w, idea, intervals, cost }) => (
          <li key={method}>
            <p>
              <span>
                <b>{methodLabel(method, w)}</b> <span className="muted">{idea}</span>
              </span>
              <span>
                <b>{decimal(cost)}</b> <span className="muted">multiplications</span>
              </span>
            </p>
            <svg aria-hidden="true">
              {size &&
                intervalPaths(intervals, size.width / longest, 0, 1.7 * size.rem).map(([kind, d]) => (
                  <path key={kind} className="tiles" data-operation={kind} d={d} />
                ))}
            </svg>
          </li>
        ))}
      </ul>
    </div>
  );
});

export function SpeedSection({ timings: { job, rows } }: { timings: Timings }) {
  const k = scalarOfLength(256);
  const secret = job.status === "done" ? rows.find(({ name }) => name === "constant-time") : undefined;
  const doubt = secret && doubtOf(secret);
  return (
    <Section
      title="Why the speed matters"
      prose={
        <>
          <p>
            <Rich>
              {`Finding $kP$ is easy, and finding $k$ from $kP$ is out of reach. Key exchange and signatures rest on that gap, and spend most of their time on the easy half. A server pays for it with every visitor, and a smart card while you wait.`}
            </Rich>
          </p>
          <p>
            <Rich>{`One addition at a time would take some $10^{${String(k).length - 1}}$ of them. Doubling brings that down to a few hundred, and each further idea takes off some more.`}</Rich>
          </p>
          <div className="measured" aria-live="polite">
            {secret && (
              <p>
                Just now, in this browser, a constant-time multiplication on {CURVE} took{" "}
                <b>{duration(secret.median)}</b>
                {doubt
                  ? ` or less. The figure is rough: ${doubt}`
                  : ` (the median of ${secret.times.length} batches, with ${bitLength(k)}-bit scalars)`}
                . <a href={linkTo("/timings", { curve: CURVE })}>Time the others.</a>
              </p>
            )}
            {(!secret || doubt) && <JobStatus job={job} doing="Timing it in this browser" />}
          </div>
        </>
      }
    >
      <Strips k={k} />
    </Section>
  );
}

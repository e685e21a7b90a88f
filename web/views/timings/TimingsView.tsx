import "./timings.css";
import { type CSSProperties, useCallback, useMemo } from "react";
import { useUrlState } from "../../app/state/useUrlState.ts";
import { rankingsOf } from "../../model/benchmark/report.ts";
import { PlotFigure } from "../../ui/drawing/PlotFigure.tsx";
import type { Size } from "../../ui/drawing/useSize.ts";
import { MethodIdea } from "../../ui/inputs/MethodPicker.tsx";
import { JobStatus } from "../../ui/page/JobStatus.tsx";
import { Caption, MainFigure, Stage } from "../../ui/page/MainFigure.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { Controls, RivalPicker } from "./Controls.tsx";
import { FieldPane } from "./FieldPane.tsx";
import { Headline } from "./Headline.tsx";
import { Protocol } from "./Protocol.tsx";
import { linesIn, timingPlot } from "./plot.ts";
import { ExportButtons, Results } from "./Results.tsx";
import { readState } from "./state.ts";
import { useMeasurement } from "./useMeasurement.ts";

const LEDE =
  "Your browser times each method itself, and further left is faster. Every dot is one batch of multiplications, so " +
  "the width of a cloud is the noise. A difference too small to tell is a tie, and a busy machine gets no verdict.";

function Legend() {
  return (
    <ul className="timing-legend" aria-label="Legend">
      <li data-mark="batch">a batch</li>
      <li data-mark="median">median, joined if tied</li>
      <li data-mark="predicted">predicted</li>
    </ul>
  );
}

export default function TimingsView() {
  const url = useUrlState(readState);
  const { plan, method, w } = url.state;
  const { job, report } = useMeasurement(plan);
  const running = job.status === "running";
  const rankings = useMemo(() => (report ? rankingsOf(report, !running) : []), [report, running]);
  const options = useCallback((size: Size) => timingPlot(rankings, method.name, size), [rankings, method]);

  return (
    <Page title="Timed here and now, in your browser" lede={LEDE} url={url}>
      <MainFigure
        controls={<Controls url={url} />}
        side={
          <>
            <RivalPicker url={url} />
            {report?.curves.map((curve) => (
              <FieldPane key={curve.curve} report={curve} running={running} />
            ))}
          </>
        }
      >
        <Caption>
          <Headline rankings={rankings} chosen={method.name} running={running} />
        </Caption>
        <MethodIdea
          name={method.name}
          w={w}
          inputs={{ curve: url.bind("curve").text, k: url.bind("k").text || null }}
        />
        <div className="timing-stage" style={{ "--lines": linesIn(rankings) } as CSSProperties}>
          <Stage>
            <PlotFigure
              label="The time of every batch, for each method. The table below has the numbers."
              options={options}
            />
          </Stage>
        </div>
        <div className="timing-foot">
          <Legend />
          <JobStatus job={job} doing={rankings.some(({ fastest }) => fastest) ? "Measuring" : "Warming up"} />
          <ExportButtons {...{ plan, report, rankings }} />
        </div>
      </MainFigure>
      <Results {...{ plan, rankings }} />
      <Protocol resolution={report?.resolution} />
    </Page>
  );
}

import { memo, useCallback, useMemo } from "react";
import { PlotFigure } from "../../ui/drawing/PlotFigure.tsx";
import type { Size } from "../../ui/drawing/useSize.ts";
import { Section, Unfold } from "../../ui/page/Section.tsx";
import { Evidence, Ruling } from "./Evidence.tsx";
import { gainPlot } from "./gainPlot.ts";
import { layoutGains } from "./layout.ts";
import type { PaperResult } from "./papers.ts";

const BASES = { exact: "computed", model: "a model", timed: "timed", misprint: "a misprint" };

export default memo(function PaperSection({ paper, outcomes }: PaperResult) {
  const gains = useMemo(() => layoutGains(outcomes), [outcomes]);
  const options = useCallback((size: Size) => gainPlot(gains, size), [gains]);
  const timed = gains.some(({ ours }) => ours !== undefined);
  return (
    <>
      <Section
        title={paper.name}
        prose={
          <>
            <p>
              {paper.authors}, <cite>{paper.title}</cite>.
            </p>
            <p>{paper.setting}</p>
            {gains.length > 0 && (
              <p className="note">
                In the plot, each ring is a printed comparison at one size of curve.{" "}
                {timed
                  ? "The dots under them were measured here."
                  : "Time the methods, and ours appear under them as dots."}{" "}
                Right of the line, the paper’s method is ahead.
              </p>
            )}
          </>
        }
      >
        {gains.length > 0 && <PlotFigure label={`${paper.name}: gains as printed and as measured`} options={options} />}
      </Section>
      <ul className="claim-list" aria-label={`Claims: ${paper.name}`}>
        {outcomes.map((outcome) => (
          <li key={outcome.claim.id}>
            <h3>
              {outcome.claim.source} <span className="muted">{BASES[outcome.claim.basis]}</span>
            </h3>
            <Ruling outcome={outcome} />
            <Unfold summary="The numbers">
              <Evidence outcome={outcome} />
            </Unfold>
          </li>
        ))}
      </ul>
    </>
  );
});

import "./papers.css";
import { Download, Timer } from "lucide-react";
import { lazy, useRef } from "react";
import { useUrlState } from "../../app/state/useUrlState.ts";
import { download } from "../../ui/export/download.ts";
import { Select } from "../../ui/inputs/Field.tsx";
import { JobStatus } from "../../ui/page/JobStatus.tsx";
import { Bar, Caption, MainFigure, Pane } from "../../ui/page/MainFigure.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { BelowFold, Section } from "../../ui/page/Section.tsx";
import { Board } from "./Board.tsx";
import { tally, tallyText } from "./claim.ts";
import { Evidence, Ruling } from "./Evidence.tsx";
import type { Timings } from "./heat.ts";
import { VerdictWord } from "./Mark.tsx";
import { markdownOf } from "./markdown.ts";
import { PAPERS, type PaperResult } from "./papers.ts";
import { ROUNDS, readState } from "./state.ts";
import { useResults } from "./useResults.ts";

// It brings the plotting library, which the board should not wait for.
const PaperSection = lazy(() => import("./PaperSection.tsx"));

const LEDE =
  "Each tile is a number or a comparison from one of the four papers behind this site, worked out again in your " +
  "browser; each block is a table or a claim. The empty rings are timings, which wait for the button. Choose a block " +
  "to see the printed values beside ours.";

const TIMED_PAPERS = [
  { value: "all", label: "All papers" },
  ...PAPERS.filter(({ heats }) => heats.length > 0).map(({ id, name }) => ({ value: id, label: name })),
];

function Headline({ results }: { results: readonly PaperResult[] }) {
  const outcomes = results.flatMap((result) => result.outcomes);
  const checks = outcomes.flatMap(({ claim, checks }) => (claim.basis === "misprint" ? [] : checks));
  const waiting = tally(checks, "pending");
  return (
    <p>
      Of {checks.length - waiting} checked, <strong>{tallyText(checks)}</strong>.{" "}
      {waiting > 0 && `${waiting} to be timed.`}
    </p>
  );
}

function Method({ results, timings }: { results: readonly PaperResult[]; timings: Timings }) {
  const save = () =>
    download("scalarscope-papers.md", "text/markdown", `${navigator.userAgent}\n\n${markdownOf(results, timings)}\n`);
  return (
    <Section
      title="How a verdict is reached"
      prose={
        <>
          <p>
            A computed number holds if ours rounds to the printed one. A comparison of times holds if the same method is
            clearly the faster here, by whatever margin, and is within noise unless the 95% interval for the ratio stays
            2% clear of 1. A ratio of prices, or a model of hardware, holds within a factor of 1.25.
          </p>
          <p>
            Times get no verdict if the machine was busy, or if that interval holds both 1 and a difference of 10%. The
            methods of one comparison share their scalars, which are as long as the curve’s field to within a few bits.
          </p>
          <p>
            A claim differs if any of its numbers does. Where a timing differs, the paper was not wrong about its own
            machine: it is the gain that does not carry over to this one. All timed methods are variable-time, but for
            the ladders, which are regular.
          </p>
          <p>
            <button type="button" className="button" onClick={save}>
              <Download /> Save all this as Markdown
            </button>
          </p>
        </>
      }
    />
  );
}

export default function PapersView() {
  const url = useUrlState(readState);
  const { claim, paper, rounds } = url.state;
  const { results, timings, disturbance, computing, timing, start } = useResults();
  const [chosen] = results.flatMap(({ paper, outcomes }) =>
    outcomes.filter((outcome) => outcome.claim.id === claim).map((outcome) => ({ paper, outcome })),
  );
  const problem = timing.failure ?? disturbance;
  const pane = useRef<HTMLDivElement>(null);
  function choose(id: string) {
    url.set({ claim: id });
    // On a phone the pane is under the board, where a change would go unseen.
    const top = pane.current?.getBoundingClientRect().top ?? 0;
    if (top > window.innerHeight) pane.current?.scrollIntoView({ block: "center" });
  }
  const lengths = [...new Set([ROUNDS.short, ROUNDS.long, rounds])];

  const side = chosen && (
    <Pane
      title={chosen.outcome.claim.basis === "misprint" ? "A misprint" : "The claim"}
      aside={`${chosen.paper.name}, ${chosen.outcome.claim.source}`}
    >
      <div ref={pane}>
        <Ruling outcome={chosen.outcome} />
      </div>
      <Evidence outcome={chosen.outcome} terse />
    </Pane>
  );
  return (
    <Page title="Four papers, checked number by number" lede={LEDE} url={url}>
      <div className="papers">
        <MainFigure side={side}>
          <Caption>
            {computing.status === "done" ? (
              <Headline results={results} />
            ) : (
              <JobStatus job={computing} doing="Working the numbers out" />
            )}
            <span className="papers-legend">
              {(["holds", "noise", "differs", disturbance ? "disturbed" : undefined, "pending"] as const).map(
                (verdict) => verdict && <VerdictWord key={verdict} verdict={verdict} />,
              )}
            </span>
          </Caption>
          {problem && (
            <p className="problem" role="alert">
              {problem}
            </p>
          )}
          <Bar className="papers-timer">
            {timing.status === "running" ? (
              <JobStatus job={timing} doing="Timing" />
            ) : (
              <>
                <button type="button" className="button primary" onClick={() => start(paper, rounds)}>
                  <Timer /> Time them here
                </button>
                <Select label="Which" options={TIMED_PAPERS} {...url.bind("paper")} />
                <Select
                  label="Length"
                  options={lengths.map((count) => ({ value: String(count), label: `${count} rounds` }))}
                  {...url.bind("rounds")}
                />
              </>
            )}
          </Bar>
          <Board results={results} chosen={claim} onChoose={choose} />
        </MainFigure>
        <BelowFold>
          {results.map((result) => (
            <PaperSection key={result.paper.id} {...result} />
          ))}
          <Method {...{ results, timings }} />
        </BelowFold>
      </div>
    </Page>
  );
}

import { type CSSProperties, type ReactNode, useCallback, useMemo } from "react";
import type { UrlState } from "../../app/state/useUrlState.ts";
import type { JobControls, JobState } from "../../app/worker/useJob.ts";
import { useLasting } from "../../app/worker/useJob.ts";
import { NOTHING } from "../../model/cost.ts";
import { magnitude } from "../../model/format.ts";
import { scalarsOf } from "../../model/runs.ts";
import { narrate } from "../../model/steps.ts";
import { Segmented } from "../../ui/inputs/Choices.tsx";
import { MethodIdea } from "../../ui/inputs/MethodPicker.tsx";
import { JobStatus } from "../../ui/page/JobStatus.tsx";
import { Bar, Caption, MainFigure, Stage } from "../../ui/page/MainFigure.tsx";
import { Unfold } from "../../ui/page/Section.tsx";
import { RunFormula } from "../../ui/run/details.tsx";
import { Accumulator, CostPane, Result } from "../../ui/run/panes.tsx";
import { Stepper } from "../../ui/run/Stepper.tsx";
import { useUrlStepper } from "../../ui/run/useStepper.ts";
import { layoutRace } from "./layout.ts";
import { MarkedLane } from "./MarkedLane.tsx";
import { Headline, Legend, Standings } from "./Standings.tsx";
import { following, inputsOf, type State } from "./state.ts";
import { Track } from "./Track.tsx";
import type { Race } from "./useRace.ts";

const JOBS = [
  { value: "binary", label: "One scalar" },
  { value: "shamir", label: "Two scalars" },
];

interface Props {
  readonly url: UrlState<State>;
  readonly race: Race | undefined;
  readonly job: JobState & JobControls;
  /** The parts that stepping does not change, made by the parent so that React skips them at each step. */
  readonly controls: ReactNode;
  readonly prices: ReactNode;
}

export function Bench({ url, race, job, controls, prices }: Props) {
  const state = race?.state ?? url.state;
  const { curve, method } = state;
  const { pricing } = race ?? state;
  const { lanes, span } = useMemo(() => layoutRace(race?.runners ?? [], pricing), [race, pricing]);
  const followed = lanes.find((lane) => lane.method.name === method.name);
  const steps = race?.followed.steps ?? [];
  const busy = job.status !== "done";
  const waiting = useLasting(busy) || (busy && (!race || job.status !== "running"));

  // The last step is the conversion to affine coordinates.
  const stepper = useUrlStepper(race ? steps.length + 1 : 0);
  const underWay = stepper.step > 0 && stepper.step < stepper.count;
  const step = underWay ? steps[stepper.step - 1] : undefined;
  const now = underWay ? followed?.costAfter[stepper.step] : undefined;
  const follow = useCallback(
    (name: string) => name !== url.state.method.name && url.set(following(url.state, name)),
    [url],
  );

  const side = (
    <>
      {prices}
      {followed && !waiting && (
        <>
          {step ? (
            <Accumulator
              title={step.phase === "main" ? "Accumulator" : "For the table"}
              name={step.phase === "main" ? "R" : "T"}
              value={step}
              field={curve.field}
            />
          ) : (
            <Result
              point={curve.point(...followed.run.result)}
              of={{ multiple: scalarsOf(state), tau: 0n }}
              from={state.second ? [state.P, state.second.Q] : [state.P]}
            />
          )}
          <CostPane
            title={pricing.reuse > 1 && followed.tableEnd > 0 ? "With its whole table" : "The marked lane"}
            spent={underWay ? (step?.counts ?? NOTHING) : followed.run.counts.total}
            total={followed.run.counts.total}
            prices={pricing.prices}
          />
        </>
      )}
    </>
  );
  return (
    <div
      className="race"
      aria-busy={job.status === "running"}
      data-stale={waiting}
      style={{ "--lanes": lanes.length } as CSSProperties}
    >
      <MainFigure controls={controls} side={side}>
        <Caption>
          {waiting ? (
            <JobStatus job={job} doing="Running every method" />
          ) : (
            <Headline {...{ lanes, followed, now }} reducible={scalarsOf(state).some((k) => magnitude(k) >= curve.n)} />
          )}
          <Segmented
            label="What to compute"
            options={JOBS}
            text={url.state.second ? "shamir" : "binary"}
            onText={follow}
          />
        </Caption>
        <Stage>{race && <Track {...{ curve, lanes, span, now }} followed={method.name} onFollow={follow} />}</Stage>
        {race && (
          <Bar className="race-legend">
            <Legend lanes={lanes} />
          </Bar>
        )}
        <MethodIdea
          name={url.state.method.name}
          w={url.state.w}
          inputs={inputsOf(url.state, (key) => url.bind(key).text)}
        />
        <Stepper
          stepper={busy ? { ...stepper, complaint: undefined } : stepper}
          narration={stepper.step === stepper.count ? "Finished." : narrate(step)}
        />
      </MainFigure>
      {race && followed && (
        <Unfold summary="The marked lane’s digits and algorithm">
          <MarkedLane label={followed.label} run={race.followed} task={state} step={step} />
        </Unfold>
      )}
      {race && (
        <Unfold summary="Open this step: its formula, with the real field values">
          <RunFormula task={state} run={race.followed} done={Math.min(stepper.step, steps.length)} />
        </Unfold>
      )}
      <Unfold summary="The figure as a table">
        <Standings {...{ curve, lanes }} />
      </Unfold>
    </div>
  );
}

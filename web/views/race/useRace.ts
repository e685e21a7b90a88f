import { useMemo, useState } from "react";
import { useAddress } from "../../app/state/location.ts";
import { type JobControls, type JobState, useJob } from "../../app/worker/useJob.ts";
import type { Pricing } from "../../figures/lanes.ts";
import type { Heat, runRace } from "./jobs.ts";
import type { State } from "./state.ts";
import { RACE_JOB, taskOf } from "./task.ts";

export interface Race extends Heat {
  /** What was run. */
  readonly state: State;
  /** The prices to draw it at, which follow a slider without waiting for the worker. */
  readonly pricing: Pricing;
}

/** The race that the URL describes; or, until the worker has run it, the race before it at the new prices. */
export function useRace(state: State): { race: Race | undefined; job: JobState & JobControls } {
  const job = useJob<typeof runRace>(RACE_JOB, useAddress(taskOf));
  const [race, setRace] = useState<Race>();
  const next = useMemo(() => job.result && { ...job.result, state, pricing: state.pricing }, [job.result, state]);
  if (next && next !== race) setRace(next);
  else if (!next && race?.state.curve === state.curve && !samePricing(race.pricing, state.pricing)) {
    setRace({ ...race, pricing: state.pricing });
  }
  return { race: next ?? race, job };
}

const samePricing = (a: Pricing, b: Pricing): boolean => JSON.stringify(a) === JSON.stringify(b);

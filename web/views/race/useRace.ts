import { useMemo, useState } from "react";
import { useAddress } from "../../app/state/location.ts";
import { type JobControls, type JobState, useJob } from "../../app/worker/useJob.ts";
import type { Heat, runRace } from "./jobs.ts";
import type { Tariff } from "./layout.ts";
import type { State } from "./state.ts";
import { RACE_JOB, taskOf } from "./task.ts";

export interface Race extends Heat {
  /** What was run. */
  readonly state: State;
  /** The prices to draw it at, which follow a slider without waiting for the worker. */
  readonly tariff: Tariff;
}

/** The race that the URL describes; or, until the worker has run it, the race before it at the new prices. */
export function useRace(state: State): { race: Race | undefined; job: JobState & JobControls } {
  const job = useJob<typeof runRace>(RACE_JOB, useAddress(taskOf));
  const [race, setRace] = useState<Race>();
  const next = useMemo(() => job.result && { ...job.result, state, tariff: state.tariff }, [job.result, state]);
  if (next && next !== race) setRace(next);
  else if (!next && race?.state.curve === state.curve && !sameTariff(race.tariff, state.tariff)) {
    setRace({ ...race, tariff: state.tariff });
  }
  return { race: next ?? race, job };
}

const sameTariff = (a: Tariff, b: Tariff): boolean => JSON.stringify(a) === JSON.stringify(b);

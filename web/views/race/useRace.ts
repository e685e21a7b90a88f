import { useMemo, useState } from "react";
import { patchQuery } from "../../state/address.ts";
import type { UrlState } from "../../state/useUrlState.ts";
import { type JobControls, type JobState, useJob } from "../../worker/useJob.ts";
import type { Heat, runRace } from "./jobs.ts";
import type { Tariff } from "./layout.ts";
import type { State } from "./state.ts";

/** All that the runs depend on. The prices are among them for the optimal chain's sake. */
const KEYS = ["curve", "k", "P", "l", "Q", "method", "w", "S", "m", "I"];

export interface Race extends Heat {
  /** What was run. */
  readonly state: State;
  /** The prices to draw it at, which follow a slider without waiting for the worker. */
  readonly tariff: Tariff;
}

/** The race that the URL describes; or, until the worker has run it, the race before it at the new prices. */
export function useRace({ state, bind }: UrlState<State>): { race: Race | undefined; job: JobState & JobControls } {
  const texts = KEYS.map((key) => [key, bind(key).text || null]);
  const job = useJob<typeof runRace>("race/runRace", patchQuery("", Object.fromEntries(texts)));
  const [race, setRace] = useState<Race>();
  const next = useMemo(() => job.result && { ...job.result, state, tariff: state.tariff }, [job.result, state]);
  if (next && next !== race) setRace(next);
  else if (!next && race?.state.curve === state.curve && !sameTariff(race.tariff, state.tariff)) {
    setRace({ ...race, tariff: state.tariff });
  }
  return { race: next ?? race, job };
}

const sameTariff = (a: Tariff, b: Tariff): boolean => JSON.stringify(a) === JSON.stringify(b);

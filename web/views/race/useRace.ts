import { useEffect, useMemo, useState } from "react";
import type { Curve } from "scalarscope";
import type { JobControls, JobState } from "../../worker/useJob.ts";
import { chainCosts, type FullRunner, runnerOf } from "./runners.ts";
import { entriesOf, type State } from "./state.ts";

/** How long the core may run before the page gets its turn: enough for a race of 256 bits to be drawn in one go. */
const SLICE_MS = 80;

export interface Race {
  readonly state: State;
  readonly runners: readonly FullRunner[];
}

// The latest run of each method. Most changes, such as a slider's, leave nearly all of them as they are.
const latest = new Map<string, { curve: Curve; key: string; runner: FullRunner }>();

interface Advance {
  /** There is none while methods are left to run. */
  readonly race?: Race;
  readonly progress: { readonly done: number; readonly total: number };
}

/** Runs methods for one slice of time. */
function advance(state: State): Advance {
  const { curve, k, P, second, tariff } = state;
  const deadline = performance.now() + SLICE_MS;
  const costs = chainCosts(curve, tariff.prices);
  const task = [k, P.coordinates, second?.l, second?.Q.coordinates];
  const runners: FullRunner[] = [];
  const entries = entriesOf(curve, state);
  const progress = () => ({ done: runners.length, total: entries.length });
  for (const entry of entries) {
    const { name } = entry.method;
    const key = [task, entry.w, name === "db-optimal" && Object.values(costs)].join();
    let kept = latest.get(name);
    if (kept?.curve !== curve || kept.key !== key) {
      if (performance.now() > deadline) return { progress: progress() };
      kept = { curve, key, runner: runnerOf(state, entry, costs) };
      latest.set(name, kept);
    }
    runners.push(kept.runner);
  }
  return { race: { state, runners }, progress: progress() };
}

/** The race for `state`; or, while a large one is still being run in slices, the race before it. */
export function useRace(state: State): { race: Race | undefined; job: JobState & JobControls } {
  const first = useMemo(() => advance(state), [state]);
  const [finished, setFinished] = useState(first.race);
  const [later, setLater] = useState<{ state: State; progress: Advance["progress"] }>();
  const [cancelled, setCancelled] = useState<State>();
  if (first.race && first.race !== finished) setFinished(first.race);
  const race = first.race ?? finished;
  const running = race?.state !== state && cancelled !== state;

  useEffect(() => {
    if (!running) return undefined;
    let timer = window.setTimeout(function slice() {
      const { race, progress } = advance(state);
      if (race) return setFinished(race);
      setLater({ state, progress });
      timer = window.setTimeout(slice);
    });
    return () => window.clearTimeout(timer);
  }, [state, running]);

  const job = {
    status: running ? "running" : race?.state === state ? "done" : "cancelled",
    progress: later?.state === state ? later.progress : first.progress,
    cancel: () => setCancelled(state),
    restart: () => setCancelled(undefined),
  } as const;
  return { race, job };
}

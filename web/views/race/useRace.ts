import { useEffect, useMemo, useState } from "react";
import type { Curve } from "scalarscope";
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

/** Runs methods for one slice of time, and gives the race if none is left. */
function advance(state: State): Race | undefined {
  const { curve, k, P, second, tariff } = state;
  const deadline = performance.now() + SLICE_MS;
  const costs = chainCosts(curve, tariff.prices);
  const task = [k, P.coordinates, second?.l, second?.Q.coordinates];
  const runners: FullRunner[] = [];
  for (const entry of entriesOf(curve, state)) {
    const { name } = entry.method;
    const key = [task, entry.w, name === "db-optimal" && Object.values(costs)].join();
    let kept = latest.get(name);
    if (kept?.curve !== curve || kept.key !== key) {
      if (performance.now() > deadline) return undefined;
      kept = { curve, key, runner: runnerOf(state, entry, costs) };
      latest.set(name, kept);
    }
    runners.push(kept.runner);
  }
  return { state, runners };
}

/** The race for `state`; or, while a large one is still being run in slices, the race before it. */
export function useRace(state: State): Race | undefined {
  const atOnce = useMemo(() => advance(state), [state]);
  const [finished, setFinished] = useState(atOnce);
  if (atOnce && atOnce !== finished) setFinished(atOnce);

  useEffect(() => {
    if (atOnce) return undefined;
    let timer = window.setTimeout(function slice() {
      const race = advance(state);
      if (race) setFinished(race);
      else timer = window.setTimeout(slice);
    });
    return () => window.clearTimeout(timer);
  }, [state, atOnce]);
  return atOnce ?? finished;
}

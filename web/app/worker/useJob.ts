import { useEffect, useMemo, useState } from "react";
import type { AnyJob, Job, Progress } from "../../model/job.ts";
import { startJob } from "./pool.ts";

export interface JobState<Partial = unknown, Result = unknown> {
  readonly status: "idle" | "running" | "done" | "cancelled" | "failed";
  /** The latest report, which outlasts a cancellation. */
  readonly progress?: Progress<Partial>;
  readonly result?: Result;
  readonly failure?: string;
}

export interface JobControls {
  readonly cancel: () => void;
  readonly restart: () => void;
}

type StateOf<J> = J extends Job<never, infer Partial, infer Result> ? JobState<Partial, Result> : never;

/**
 * Runs a job in a worker whenever `input` changes, so memoise it; `null` runs nothing.
 *
 * @example useJob<typeof measure>("benchmark/measure", plan) // with `import type { measure } from "./jobs.ts"`
 */
export function useJob<J extends AnyJob>(name: string, input: Parameters<J>[0] | null): StateOf<J> & JobControls {
  const [attempt, setAttempt] = useState(0);
  const request = useMemo(() => ({ name, input, attempt }), [name, input, attempt]);
  const [latest, setLatest] = useState<{ request: unknown; state: JobState }>();
  const [cancelled, setCancelled] = useState<unknown>();
  const stopped = cancelled === request;

  useEffect(() => {
    if (request.input === null || stopped) return undefined;
    let state: JobState = { status: "running" };
    let live = true;
    const job = startJob(request.name, request.input, (progress) => update({ status: "running", progress }));
    function stop() {
      if (live) job.release();
      live = false;
    }
    function update(change: JobState) {
      if (!live) return;
      state = { ...state, ...change };
      setLatest({ request, state });
      if (state.status !== "running") stop();
    }
    job.result.then(
      (result) => update({ status: "done", result }),
      (error: Error) => update({ status: "failed", failure: error.message }),
    );
    return stop;
  }, [request, stopped]);

  const state: JobState = latest?.request === request ? latest.state : { status: input === null ? "idle" : "running" };
  return {
    ...({ ...state, status: stopped && state.status === "running" ? "cancelled" : state.status } as StateOf<J>),
    cancel: () => setCancelled(request),
    restart: () => setAttempt((count) => count + 1),
  };
}

/** Work that ends sooner than this is not announced: the notice would only flicker. */
const NOTICED_MS = 250;

/** Whether `busy` has been true for long enough to tell the visitor. */
export function useLasting(busy: boolean): boolean {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    if (!busy) return undefined;
    const timer = window.setTimeout(setLasting, NOTICED_MS, true);
    return () => {
      window.clearTimeout(timer);
      setLasting(false);
    };
  }, [busy]);
  return busy && lasting;
}

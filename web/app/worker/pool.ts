// Workers, kept between jobs: starting one takes longer than most jobs do.
import { proxy, type Remote, wrap } from "comlink";
import type { Progress } from "../../model/job.ts";
import { workerCopy } from "../offline/copies.ts";
import type { RunJob } from "./worker.ts";
import JobWorker from "./worker.ts?worker";

const MOST_IDLE = 2;
/** An abandoned job that ends within this time leaves its worker to the next, as at each move of a slider. */
const GRACE_MS = 150;

interface PooledWorker {
  readonly worker: Worker;
  readonly run: Remote<RunJob>;
  /** Rejects if the worker's script cannot be loaded. */
  readonly failedToLoad: Promise<never>;
}

const idle: PooledWorker[] = [];
/** Settles when the job that was abandoned last has ended, or has been ended. */
let draining: Promise<void> | undefined;

async function spawn(): Promise<PooledWorker> {
  const copy = await workerCopy();
  const worker = copy ? new Worker(copy) : new JobWorker();
  const failedToLoad = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => reject(new Error("The worker could not start.")));
  });
  // Avoids an unhandled rejection. The job that takes this worker gets the error.
  failedToLoad.catch(() => {});
  return { worker, run: wrap<RunJob>(worker), failedToLoad };
}

async function acquire(): Promise<PooledWorker> {
  if (idle.length === 0) await draining;
  return idle.pop() ?? spawn();
}

export interface StartedJob {
  readonly result: Promise<unknown>;
  /** Call it once, when the job has ended or is no longer wanted. It stops even a single long call into the core. */
  readonly release: () => void;
}

type Report = (progress: Progress<unknown>) => void;

function submit(name: string, input: unknown, report: Report): StartedJob {
  let wanted = true;
  const acquired = acquire();
  const result = acquired.then(({ run, failedToLoad }) =>
    wanted ? Promise.race([run(name, input, proxy(report)), failedToLoad]) : undefined,
  );

  async function recycle(pooled: PooledWorker) {
    const ended = await new Promise<boolean>((resolve) => {
      setTimeout(resolve, GRACE_MS, false);
      result.then(
        () => resolve(true),
        () => resolve(false),
      );
    });
    if (ended && idle.length < MOST_IDLE) idle.push(pooled);
    else pooled.worker.terminate();
  }
  return {
    result,
    release() {
      wanted = false;
      draining = acquired.then(recycle, () => {});
    },
  };
}

let ahead: { readonly name: string; readonly input: unknown; readonly job: StartedJob; report?: Report } | undefined;

/** Starts the job that a view's first figure will wait for, while the view's own code still loads. */
export function startAhead(name: string, input: unknown): void {
  const early: typeof ahead = { name, input, job: submit(name, input, (progress) => early?.report?.(progress)) };
  // Avoids an unhandled rejection. The caller that adopts the job gets the error.
  early.job.result.catch(() => {});
  ahead?.job.release();
  ahead = early;
}

/** Runs the job called `<folder>/<export>`, or takes it over if it was started ahead. */
export function startJob(name: string, input: unknown, report: Report): StartedJob {
  const early = ahead;
  ahead = undefined;
  if (early?.name === name && early.input === input) {
    early.report = report;
    return early.job;
  }
  early?.job.release();
  return submit(name, input, report);
}

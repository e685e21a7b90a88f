// Workers, kept between jobs: starting one takes longer than most jobs do.
import { proxy, type Remote, wrap } from "comlink";
import type { Progress } from "../../model/job.ts";
import { workerCopy } from "../offline/copies.ts";
import type { Run } from "./worker.ts";
import JobWorker from "./worker.ts?worker";

const MOST_IDLE = 2;
/** An abandoned job that ends within this time leaves its worker to the next, as at each move of a slider. */
const GRACE_MS = 150;

interface Hand {
  readonly worker: Worker;
  readonly run: Remote<Run>;
  /** Rejects if the worker's script cannot be loaded. */
  readonly broken: Promise<never>;
}

const idle: Hand[] = [];
/** Settles when the job that was abandoned last has ended, or has been ended. */
let draining: Promise<void> | undefined;

async function hire(): Promise<Hand> {
  const copy = await workerCopy();
  const worker = copy ? new Worker(copy) : new JobWorker();
  const broken = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => reject(new Error("The worker could not start.")));
  });
  // An idle worker's failure is told to the job that takes it.
  broken.catch(() => {});
  return { worker, run: wrap<Run>(worker), broken };
}

async function borrow(): Promise<Hand> {
  if (idle.length === 0) await draining;
  return idle.pop() ?? hire();
}

export interface StartedJob {
  readonly result: Promise<unknown>;
  /** Call it once, when the job has ended or is no longer wanted. It stops even a single long call into the core. */
  readonly release: () => void;
}

type Report = (progress: Progress<unknown>) => void;

function lend(name: string, input: unknown, report: Report): StartedJob {
  let wanted = true;
  const lent = borrow();
  const result = lent.then(({ run, broken }) =>
    wanted ? Promise.race([run(name, input, proxy(report)), broken]) : undefined,
  );

  async function takeBack(hand: Hand) {
    const ended = await new Promise<boolean>((resolve) => {
      setTimeout(resolve, GRACE_MS, false);
      result.then(
        () => resolve(true),
        () => resolve(false),
      );
    });
    if (ended && idle.length < MOST_IDLE) idle.push(hand);
    else hand.worker.terminate();
  }
  return {
    result,
    release() {
      wanted = false;
      draining = lent.then(takeBack, () => {});
    },
  };
}

let ahead: { readonly name: string; readonly input: unknown; readonly job: StartedJob; report?: Report } | undefined;

/** Starts the job that a view's first figure will wait for, while the view's own code still loads. */
export function startAhead(name: string, input: unknown): void {
  const early: typeof ahead = { name, input, job: lend(name, input, (progress) => early?.report?.(progress)) };
  // Its failure is told to whoever takes it over.
  early.job.result.catch(() => {});
  ahead?.job.release();
  ahead = early;
}

/** Runs the job called `<view>/<export>`, or takes it over if it was started ahead. */
export function startJob(name: string, input: unknown, report: Report): StartedJob {
  const early = ahead;
  ahead = undefined;
  if (early?.name === name && early.input === input) {
    early.report = report;
    return early.job;
  }
  early?.job.release();
  return lend(name, input, report);
}

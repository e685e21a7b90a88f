export interface Progress<Partial = undefined> {
  readonly done: number;
  readonly total: number;
  /** Everything found so far. Reports may be skipped, so each must stand alone. */
  readonly partial?: Partial;
}

/**
 * Long work: a generator exported from `jobs.ts` in a folder of `web/views` or `web/model`. It yields its progress and returns its result.
 * Its input, progress and result cross threads, so they are plain data: pass a curve as its text.
 */
export type Job<Input, Partial, Result> = (input: Input) => RunningJob<Partial, Result>;

type RunningJob<Partial, Result> = Generator<Progress<Partial>, Result> | AsyncGenerator<Progress<Partial>, Result>;

export type AnyJob = Job<never, unknown, unknown>;

/** Runs a job to its end in this thread, and returns its result. */
export async function runToEnd<Partial, Result>(
  running: RunningJob<Partial, Result>,
  onProgress?: (progress: Progress<Partial>) => void,
): Promise<Result> {
  for (;;) {
    const next = await running.next();
    if (next.done) return next.value;
    onProgress?.(next.value);
  }
}

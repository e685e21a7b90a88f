/** Short, so that even on a busy machine most batches run with no interruption. */
const LEAST_BATCH_MS = 2;
const MOST_BATCH_MS = 200;
/** A batch this many ticks long is measured to within 2%. */
const TICKS_IN_A_BATCH = 50;

/** Reads a time in milliseconds. */
export type Clock = () => number;

export const wallClock: Clock = () => performance.now();

/** Does `calls` of something. It returns a promise only if that something is asynchronous. */
export type Batch = (calls: number) => unknown;

/** Calls `call` with 0, 1, 2, … across batches. It awaits only real promises, since an await has a price of its own. */
export function batchOf(call: (index: number) => unknown): Batch {
  let index = 0;
  return async (calls) => {
    for (const end = index + calls; index < end; index++) {
      const result = call(index);
      if (result instanceof Promise) await result;
    }
  };
}

/** The smallest step that the clock is seen to take, in milliseconds. */
export function clockResolution(clock = wallClock): number {
  let least = Number.POSITIVE_INFINITY;
  for (let trial = 0, last = clock(); trial < 5; ) {
    const now = clock();
    if (now === last) continue;
    least = Math.min(least, now - last);
    last = now;
    trial += 1;
  }
  return least;
}

export const batchLength = (resolution: number): number =>
  Math.max(LEAST_BATCH_MS, Math.min(MOST_BATCH_MS, TICKS_IN_A_BATCH * resolution));

export async function elapsed(batch: Batch, calls: number, clock = wallClock): Promise<number> {
  const start = clock();
  await batch(calls);
  return clock() - start;
}

/** How many calls take about `milliseconds`. Finding out also warms the code up. */
export async function calibrate(batch: Batch, milliseconds: number, clock = wallClock): Promise<number> {
  for (let calls = 1; ; calls *= 2) {
    // The shorter of two, so that one interruption cannot pass for a full batch.
    const taken = Math.min(await elapsed(batch, calls, clock), await elapsed(batch, calls, clock));
    if (taken >= milliseconds / 2) return Math.ceil((calls * milliseconds) / taken);
  }
}

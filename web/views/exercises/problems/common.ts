export type Level = 1 | 2 | 3;

export interface Verdict {
  readonly right: boolean;
  /** Why. For a wrong answer it points to the first mistake, and does not give the answer away. */
  readonly reason: string;
}

/** Draws until a problem is worth setting. */
export function firstThat<T>(draw: () => T, isGood: (drawn: T) => boolean): T {
  for (let tries = 0; tries < 1000; tries++) {
    const drawn = draw();
    if (isGood(drawn)) return drawn;
  }
  throw new Error("This seed gives no problem worth setting.");
}

export const weightOf = (digits: readonly number[]): number => digits.filter((digit) => digit !== 0).length;

export type Level = 1 | 2 | 3;

export interface Verdict {
  readonly right: boolean;
  /** Why. For a wrong answer it points to the first mistake, and does not give the answer away. */
  readonly reason: string;
}

/** Gives an integer of exactly that many bits, 32 at most. */
export type Random = (bits: number) => bigint;

/** FNV-1a of the seed, then SplitMix64. Links and printed sheets depend on this sequence, so it must never change. */
export function randomFrom(seed: string): Random {
  const word = (value: bigint) => BigInt.asUintN(64, value);
  let state = new TextEncoder()
    .encode(seed)
    .reduce((hash, byte) => word((hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);
  return (bits) => {
    state = word(state + 0x9e3779b97f4a7c15n);
    const once = word((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    const twice = word((once ^ (once >> 27n)) * 0x94d049bb133111ebn);
    return BigInt.asUintN(bits, twice ^ (twice >> 31n)) | (1n << BigInt(bits - 1));
  };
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

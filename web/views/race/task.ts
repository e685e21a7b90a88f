import { type Address, keysOf, patchQuery } from "../../model/address.ts";

export const RACE_JOB = "race/runRace";

/** All that the runs depend on. The prices are among them for the optimal chain's sake. */
const KEYS = ["curve", "k", "P", "l", "Q", "method", "w", "windows", "S", "m", "I"];

/** The job's input: the part of a link that decides what is run. */
export function taskOf({ query }: Address): string {
  const params = keysOf(query);
  return patchQuery("", Object.fromEntries(KEYS.map((key) => [key, params.get(key)])));
}

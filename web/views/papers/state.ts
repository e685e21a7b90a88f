import { LEAST_ROUNDS } from "../../model/benchmark/statistics.ts";
import { integerIn, oneOf, type Read } from "../../model/query.ts";
import { PAPERS } from "./papers.ts";

export const ROUNDS = { least: LEAST_ROUNDS, short: 24, long: 80 };

export function readState(read: Read) {
  return {
    claim: read("claim", "hybrid-4", oneOf(PAPERS.flatMap(({ claims }) => claims.map(({ id }) => id)))),
    /** Those that the button times. */
    paper: read("paper", "all", oneOf(["all", ...PAPERS.filter(({ heats }) => heats.length > 0).map(({ id }) => id)])),
    rounds: read("rounds", String(ROUNDS.short), integerIn(ROUNDS.least, ROUNDS.long)),
  };
}

export type State = ReturnType<typeof readState>;

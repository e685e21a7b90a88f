import { LEAST_ROUNDS } from "../../model/benchmark/statistics.ts";
import { integerIn, oneOf, type Read } from "../../model/query.ts";
import { PAPERS } from "./results.ts";

export const ROUNDS = { least: LEAST_ROUNDS, short: 24, long: 80 };

export const TIMED_PAPERS = [
  { value: "all", label: "All papers" },
  ...PAPERS.filter(({ benchmarks }) => benchmarks.length > 0).map(({ id, name }) => ({ value: id, label: name })),
];

export function readState(read: Read) {
  return {
    claim: read("claim", "hybrid-4", oneOf(PAPERS.flatMap(({ claims }) => claims.map(({ id }) => id)))),
    /** The papers that the button times. */
    paper: read("paper", "all", oneOf(TIMED_PAPERS.map(({ value }) => value))),
    rounds: read("rounds", String(ROUNDS.short), integerIn(ROUNDS.least, ROUNDS.long)),
  };
}

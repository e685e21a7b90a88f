// The four papers, and where their claims stand on what has been computed and timed so far.
import { doubtOf } from "../../model/benchmark/statistics.ts";
import { plural } from "../../model/format.ts";
import type { Timings } from "./benchmarks.ts";
import { type Claim, type Finding, type Paper, tally, type Verdict, verdictOf } from "./claim.ts";
import { COMB } from "./claims/comb.ts";
import { HESSIAN } from "./claims/hessian.ts";
import { HUFF } from "./claims/huff.ts";
import { HYBRID } from "./claims/hybrid.ts";

export const PAPERS: readonly Paper[] = [HYBRID, HUFF, COMB, HESSIAN];

export const PAPER_IDS = PAPERS.map(({ id }) => id);

export const papersCalled = (ids: readonly string[]): Paper[] => PAPERS.filter(({ id }) => ids.includes(id));

/** By the claim's id. */
export type Findings = Readonly<Record<string, Finding | undefined>>;

export interface Outcome extends Finding {
  /** The name of the claim's paper. */
  readonly paper: string;
  readonly claim: Claim;
  readonly verdict: Verdict;
}

export interface PaperResult {
  readonly paper: Paper;
  readonly outcomes: readonly Outcome[];
}

export const resultsOf = (papers: readonly Paper[], findings: Findings, timings: Timings): PaperResult[] =>
  papers.map((paper) => ({
    paper,
    outcomes: paper.claims.map((claim) => {
      const finding = claim.basis === "timed" ? claim.judge(timings) : (findings[claim.id] ?? { checks: [], why: "" });
      return { ...finding, paper: paper.name, claim, verdict: verdictOf(finding) };
    }),
  }));

export const isMisprint = ({ claim }: Outcome): boolean => claim.basis === "misprint";

/** A warning that says why, if any times prove nothing. */
export function disturbanceOf(results: readonly PaperResult[], timings: Timings): string | undefined {
  const checks = results.flatMap(({ outcomes }) => outcomes.flatMap(({ checks }) => checks));
  const count = tally(checks, "disturbed");
  if (count === 0) return undefined;
  const doubt = doubtOf(...Object.values(timings).flatMap((times) => Object.values(times ?? {})));
  const advice = doubt ? "Try again when it is quiet." : "Try more rounds.";
  return `The times prove nothing in ${plural(count, "check")}: ${doubt ?? "they scatter too widely"}. ${advice}`;
}

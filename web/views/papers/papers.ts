import { doubtOf } from "../../model/benchmark/statistics.ts";
import { plural } from "../../model/format.ts";
import { type Claim, type Finding, type Paper, tally, type Verdict, verdictOf } from "./claim.ts";
import { COMB } from "./comb/paper.ts";
import type { Timings } from "./heat.ts";
import { HESSIAN } from "./hessian/paper.ts";
import { HUFF } from "./huff/paper.ts";
import { HYBRID } from "./hybrid/paper.ts";

export const PAPERS: readonly Paper[] = [HYBRID, HUFF, COMB, HESSIAN];

export const papersCalled = (ids: readonly string[]): Paper[] => PAPERS.filter(({ id }) => ids.includes(id));

/** By the claim's id. */
export type Findings = Readonly<Record<string, Finding | undefined>>;

export interface Outcome extends Finding {
  readonly claim: Claim;
  readonly verdict: Verdict;
}

/** Where each of a paper's claims stands, on what has been computed and timed so far. */
export const outcomesOf = ({ claims }: Paper, findings: Findings, timings: Timings): Outcome[] =>
  claims.map((claim) => {
    const finding = claim.basis === "timed" ? claim.judge(timings) : (findings[claim.id] ?? { checks: [], why: "" });
    return { ...finding, claim, verdict: verdictOf(finding) };
  });

export interface PaperResult {
  readonly paper: Paper;
  readonly outcomes: readonly Outcome[];
}

/** A warning that says why, if any times prove nothing. */
export function disturbanceOf(results: readonly PaperResult[], timings: Timings): string | undefined {
  const checks = results.flatMap(({ outcomes }) => outcomes.flatMap(({ checks }) => checks));
  const count = tally(checks, "disturbed");
  if (count === 0) return undefined;
  const doubt = doubtOf(...Object.values(timings).flatMap((heat) => Object.values(heat ?? {})));
  const advice = doubt ? "Try again when it is quiet." : "Try more rounds.";
  return `The times prove nothing in ${plural(count, "check")}: ${doubt ?? "they scatter too widely"}. ${advice}`;
}

import { isDisturbed } from "./checks.ts";
import { type Claim, type Finding, type Paper, type Verdict, verdictOf } from "./claim.ts";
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

/** A warning, if so many times were disturbed that the verdicts on them say little. */
export function disturbanceOf(timings: Timings): string | undefined {
  const all = Object.values(timings).flatMap((heat) => Object.values(heat ?? {}));
  if (4 * all.filter(isDisturbed).length <= all.length) return undefined;
  return "This machine was busy with other work, so many of the times prove nothing. Try again when it is quiet.";
}

export interface PaperResult {
  readonly paper: Paper;
  readonly outcomes: readonly Outcome[];
}

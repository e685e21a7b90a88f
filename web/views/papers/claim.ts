// A paper's claims, each a table of checks, and the verdict that its checks give.
import type { CurveBenchmark, Timings } from "./benchmarks.ts";

/** `disturbed` is for times that prove nothing, and `pending` for what has not been run yet. */
export type Verdict = "holds" | "noise" | "differs" | "disturbed" | "pending";

/** Each verdict in words, and as one character for plain text. */
export const VERDICTS: Readonly<Record<Verdict, { readonly words: string; readonly symbol: string }>> = {
  holds: { words: "holds", symbol: "✓" },
  noise: { words: "within noise", symbol: "≈" },
  differs: { words: "differs", symbol: "✗" },
  disturbed: { words: "no verdict", symbol: "?" },
  pending: { words: "not run yet", symbol: "" },
};

/** One printed value beside ours. A claim's checks form a table. */
export interface Check {
  readonly row: string;
  readonly column: string;
  /** For a misprint, the true value; `ours` is then what the formula gives. */
  readonly printed: string;
  readonly ours: string;
  readonly verdict: Verdict;
  /** A second opinion or a remark, which the verdict does not rest on. */
  readonly aside?: string | undefined;
  /** For a comparison of times: how much longer the rival takes, as a fraction. */
  readonly gain?: { readonly printed: number; readonly ours: number | undefined };
}

/** A claim's checks, and the reason for how they came out. It is plain data, so that it can leave a worker. */
export interface Finding {
  readonly checks: readonly Check[];
  readonly why: string;
}

export interface Wording {
  /** The claim's name in a link. */
  readonly id: string;
  /** Where the paper says it, in a word or two. */
  readonly source: string;
  readonly statement: string;
}

/** A claim that needs no clock. A `misprint` sets what a formula gives beside the true value. */
interface ComputedClaim extends Wording {
  readonly basis: "exact" | "model" | "misprint";
  readonly compute: () => Finding;
}

interface TimedClaim extends Wording {
  readonly basis: "timed";
  /** Compares times that are already measured, without running the core. Checks whose times are missing are `pending`. */
  readonly judge: (timings: Timings) => Finding;
}

export type Claim = ComputedClaim | TimedClaim;

export interface Paper {
  readonly id: string;
  readonly name: string;
  readonly authors: string;
  readonly title: string;
  /** Its idea, in a few words. */
  readonly idea: string;
  /** What it measured on, and how we follow it. */
  readonly setting: string;
  readonly claims: readonly Claim[];
  /** What must be timed to judge the claims. */
  readonly benchmarks: readonly CurveBenchmark[];
}

export const tally = (items: readonly { readonly verdict: Verdict }[], verdict: Verdict): number =>
  items.filter((item) => item.verdict === verdict).length;

/**
 * The verdict on a claim. It differs if any check differs, so a disturbed check leaves it undecided. It holds if more
 * than half of its checks clearly hold.
 */
export function verdictOf({ checks }: Finding): Verdict {
  if (checks.length === 0 || tally(checks, "pending") > 0) return "pending";
  if (tally(checks, "differs") > 0) return "differs";
  if (tally(checks, "disturbed") > 0) return "disturbed";
  return 2 * tally(checks, "holds") > checks.length ? "holds" : "noise";
}

/** "7 hold, 2 within noise, 1 differs" */
export function tallyText(checks: readonly Check[]): string {
  const [holds, noise, differs] = [tally(checks, "holds"), tally(checks, "noise"), tally(checks, "differs")];
  const parts = [
    holds > 0 && `${holds} ${holds === 1 ? "holds" : "hold"}`,
    noise > 0 && `${noise} within noise`,
    differs > 0 && `${differs} ${differs === 1 ? "differs" : "differ"}`,
    tally(checks, "disturbed") > 0 && `${tally(checks, "disturbed")} with no verdict`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** The headings for a check's `printed` and `ours`. */
export const headsOf = ({ basis }: Claim): readonly [string, string] =>
  basis === "misprint" ? ["should be", "gives"] : ["printed", "here"];

/** The checks as rows and columns, each in the order first met. */
export function gridOf(checks: readonly Check[]) {
  const columns = [...new Set(checks.map(({ column }) => column))];
  const rows = [...new Set(checks.map(({ row }) => row))].map((row) => ({
    row,
    cells: columns.map((column) => checks.find((check) => check.row === row && check.column === column)),
  }));
  return { columns, rows };
}

import { shorten } from "../../model/format.ts";
import { type Check, gridOf, headsOf, tallyText, VERDICT_MARKS, VERDICT_WORDS } from "./claim.ts";
import type { Timings } from "./heat.ts";
import { disturbanceOf, type Outcome, type PaperResult } from "./papers.ts";

/** With the columns lined up, so that it reads in a terminal too. */
function table([head = [], ...rows]: readonly (readonly string[])[]): string {
  const widths = head.map((_, column) => Math.max(3, ...[head, ...rows].map((row) => row[column]?.length ?? 0)));
  const line = (row: readonly string[]) =>
    `| ${widths.map((width, at) => (row[at] ?? "").padEnd(width)).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}

const brief = (value: string): string => (/^\w{20,}$/.test(value) ? shorten(value) : value);

const cellText = ({ printed, ours, verdict, aside }: Check): string =>
  [brief(printed), verdict !== "pending" && "→", brief(ours), VERDICT_MARKS[verdict], aside && `(${aside})`]
    .filter(Boolean)
    .join(" ");

function claimText({ claim, verdict, checks, why }: Outcome): string {
  const { columns, rows } = gridOf(checks);
  const cells = rows.map(({ row, cells }) => [row, ...cells.map((check) => (check ? cellText(check) : ""))]);
  const standing = [VERDICT_WORDS[verdict], claim.basis !== "misprint" && tallyText(checks)].filter(Boolean);
  return [
    `#### ${claim.basis === "misprint" ? "Misprint: " : ""}${claim.source}`,
    `> ${claim.statement}`,
    `**${standing[0]}**${standing[1] ? ` (${standing[1]})` : ""}. ${why}`,
    table([[headsOf(claim).join(" → "), ...columns], ...cells]),
  ].join("\n\n");
}

/** The whole comparison: any warning, the verdicts at a glance, then every claim with its numbers. */
export function markdownOf(results: readonly PaperResult[], timings: Timings): string {
  const verdicts = ["holds", "noise", "differs", "disturbed"] as const;
  const summary = results.map(({ paper, outcomes }) => {
    const claims = outcomes.filter(({ claim }) => claim.basis !== "misprint");
    const count = (wanted: string) => String(claims.filter(({ verdict }) => verdict === wanted).length);
    return [paper.name, ...verdicts.map(count), String(outcomes.length - claims.length)];
  });
  const warning = disturbanceOf(results, timings);
  return [
    ...(warning ? [`**${warning}**`] : []),
    table([
      ["Claims", ...verdicts.map((verdict) => `${VERDICT_MARKS[verdict]} ${VERDICT_WORDS[verdict]}`), "misprints"],
      ...summary,
    ]),
    ...results.flatMap(({ paper, outcomes }) => [
      `### ${paper.name}`,
      `${paper.authors}, *${paper.title}*. ${paper.setting}`,
      ...outcomes.map(claimText),
    ]),
  ].join("\n\n");
}

import type { Effort } from "./measure.ts";
import type { Peer } from "./peers.ts";

interface Context {
  readonly curves: readonly string[];
  readonly effort: Effort;
  readonly peers: Readonly<Record<string, Peer>>;
  readonly progress: (doing: string) => void;
}

/** A table; its first row is the heading. */
export type Section = (context: Context) => Promise<string[][]>;

/** As Markdown, with the columns lined up. */
export function tableText([heading = [], ...rows]: readonly string[][]): string {
  const widths = heading.map((_, column) => Math.max(...[heading, ...rows].map((row) => row[column]?.length ?? 0)));
  const line = (row: readonly string[]): string =>
    `| ${widths.map((width, column) => (row[column] ?? "").padEnd(width)).join(" | ")} |`;
  return [heading, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}

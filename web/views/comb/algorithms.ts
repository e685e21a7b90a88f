import type { Step } from "scalarscope";
import { type Comb, entryAt } from "../../figures/comb/layout.ts";
import type { Line } from "../../model/pseudocode.ts";

/** The loop of Hanser and Wagner's Algorithms 1 and 3, and its two-table form. */
export function combLines({ base, tables, span, negative }: Comb): Line[] {
  const [sign, operation] = negative ? (["-", "subtract"] as const) : (["+", "add"] as const);
  const lookUp = (id: string, name: string, column: string): Line => ({
    id,
    text: `$R \\gets R ${sign} ${name}[\\text{column } ${column}]$`,
    indent: 1,
    operation,
  });
  return [
    { id: "start", text: "$R \\gets O$, with the table at hand" },
    { id: "loop", text: `**for** $i$ **from** ${span - 1} **down to** 0` },
    base === 2
      ? { id: "shift", text: "$R \\gets 2R$", indent: 1, operation: "double" }
      : { id: "shift", text: "$R \\gets \\tau R = (x^2, y^2)$", indent: 1, operation: "frobenius" },
    lookUp("table0", "T", "i"),
    ...(tables === 2 ? [lookUp("table1", "U", `i + ${span}`)] : []),
  ];
}

/** A round of any of the combs. */
export const sharedLines = (koblitz: boolean, negative: boolean): Line[] => [
  { id: "start", text: "$R \\gets O$, then in each round" },
  { id: "shift", text: `$R \\gets 2R$${koblitz ? ", or $\\tau R$" : ""}`, indent: 1, operation: "double" },
  {
    id: "add",
    text: `${negative ? "subtract" : "add"} one entry of each table`,
    indent: 1,
    operation: negative ? "subtract" : "add",
  },
];

export function combLine(comb: Comb, step: Step | undefined): string {
  if (!step) return "start";
  return step.entry === null ? "shift" : `table${entryAt(comb, step.entry).table}`;
}

/** Their Algorithm 2. */
export const recodingLines = (reduce: boolean, negative: boolean): Line[] => [
  { id: "start", text: `$r \\gets ${negative ? "|k|" : "k"}${reduce ? " \\bmod \\delta" : ""}$` },
  { id: "loop", text: "**while** $r = a + b\\tau$ is not 0" },
  { id: "zero", text: "**if** $a$ is even, write 0", indent: 1 },
  { id: "one", text: "**else** write 1, and $r \\gets r - 1$", indent: 1, operation: "add" },
  { id: "divide", text: "$r \\gets r / \\tau$", indent: 1, operation: "frobenius" },
];

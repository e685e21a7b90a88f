// The pseudocode of any method's loop, from the kinds of step that its run has.
import type { Step } from "scalarscope";
import type { Line } from "../ui/run/panes.tsx";

interface Lane {
  readonly method: string;
  readonly steps: readonly Pick<Step, "kind">[];
  /** Whether k is below 0. Signed digits take care of that by themselves, and bits do not. */
  readonly negative?: boolean;
}

// A line's id is the kind of step that it makes.
const double: Line = { id: "double", operation: "double", indent: 1, text: "$R \\gets 2R$" };
const add = (text: string): Line => ({ id: "add", operation: "add", indent: 1, text });
const load = (text: string): Line => ({ id: "load", operation: "load", text });

const ladderLines = (P: string): Line[] => [
  { id: "start", text: `$R_0 \\gets O,\\ R_1 \\gets ${P}$` },
  { id: "loop", text: "**for** each bit $b$, from the top" },
  add("$R_{1-b} \\gets R_0 + R_1$"),
  { ...double, text: "$R_b \\gets 2R_b$" },
];

/** The constant-time method is a ladder on some curves, and fixed windows on others. */
export const isLadder = ({ method, steps }: Lane): boolean => method.includes("ladder") || steps[0]?.kind === "add";

/** Those that go from the lowest power up, or from the highest down, keep that power in T. */
function runningPowerLines(move: Line, sum: string): Line[] {
  return [
    { id: "start", text: "$T \\gets P$" },
    { id: "loop", text: "**for** each digit $d$" },
    move,
    { ...load(`at the first $d \\ne 0$: $\\;${sum} \\gets \\pm T$`), indent: 1 },
    add(`**if** $d > 0$: $\\;${sum} \\gets ${sum} + T$`),
    { id: "subtract", operation: "subtract", indent: 1, text: `**if** $d < 0$: $\\;${sum} \\gets ${sum} - T$` },
  ];
}

const RADICES: Line[] = [
  double,
  { id: "triple", operation: "triple", indent: 1, text: "or in base 3, $R \\gets 3R$" },
  { id: "frobenius", operation: "frobenius", indent: 1, text: "$R \\gets \\tau R$" },
];

/** `entry` is the TeX of the point that a digit stands for, where that is not its multiple of P. */
export function linesOf(lane: Lane, entry?: string): Line[] {
  const P = lane.negative && lane.method !== "constant-time" ? "-P" : "P";
  if (isLadder(lane)) return ladderLines(P);
  if (lane.method === "binary-rtl") return runningPowerLines({ ...double, text: "$T \\gets 2T$" }, "R");
  if (lane.steps.some(({ kind }) => kind === "halve")) {
    const halve: Line = { id: "halve", operation: "halve", indent: 1, text: "$T \\gets T/2$" };
    return [...runningPowerLines(halve, "B_{|d|}"), { id: "double", text: "$R \\gets B_1 + 3B_3 + 5B_5 + \\dots$" }];
  }
  if (lane.method === "binary") {
    return [
      load(`$R \\gets ${P}$`),
      { id: "loop", text: "**for** each further bit $b$" },
      double,
      lane.negative
        ? { id: "subtract", operation: "subtract", indent: 1, text: "**if** $b = 1$: $\\;R \\gets R - P$" }
        : add("**if** $b = 1$: $\\;R \\gets R + P$"),
    ];
  }
  const start = load(`$R \\gets ${entry ?? "dP"}$, for the top digit $d$`);
  if (lane.method === "constant-time") {
    return [
      start,
      { id: "loop", text: "**for** each window, as many for any $k$" },
      lane.steps.some(({ kind }) => kind === "frobenius")
        ? {
            id: "frobenius",
            operation: "frobenius",
            indent: 1,
            text: "$R \\gets \\tau R$, once for each of its places",
          }
        : { ...double, text: "$R \\gets 2R$, once for each of its bits" },
      add("$R \\gets R + dP$, whatever $d$ is"),
    ];
  }
  return [
    start,
    { id: "loop", text: "**for** each further digit $d$" },
    ...RADICES.filter(({ id }) => lane.steps.some(({ kind }) => kind === id)),
    add(`**if** $d > 0$: $\\;R \\gets R + ${entry ?? "dP"}$`),
    { id: "subtract", operation: "subtract", indent: 1, text: `**if** $d < 0$: $\\;R \\gets R - ${entry ?? "|d|P"}$` },
  ];
}

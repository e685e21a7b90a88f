import type { Line } from "../../run/Pseudocode.tsx";
import type { Lane } from "./layout.ts";

// A line's id is the kind of step that it makes.
const double: Line = { id: "double", operation: "double", indent: 1, text: "$R \\gets 2R$" };
const add = (text: string): Line => ({ id: "add", operation: "add", indent: 1, text });
const load = (text: string): Line => ({ id: "load", operation: "load", text });

const LADDER: Line[] = [
  { id: "start", text: "$R_0 \\gets O,\\ R_1 \\gets P$" },
  { id: "loop", text: "**for** each bit $b$, from the top" },
  add("$R_{1-b} \\gets R_0 + R_1$"),
  { ...double, text: "$R_b \\gets 2R_b$" },
];

/** The constant-time method is a ladder on some curves, and fixed windows on others. */
export const isLadder = ({ method, steps }: Lane): boolean => method === "ladder" || steps[0]?.kind === "add";

export function linesOf(lane: Lane): Line[] {
  if (isLadder(lane)) return LADDER;
  if (lane.method === "binary") {
    return [
      load("$R \\gets P$"),
      { id: "loop", text: "**for** each further bit $b$" },
      double,
      add("**if** $b = 1$: $\\;R \\gets R + P$"),
    ];
  }
  const start = load("$R \\gets dP$, for the top digit $d$");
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
    double,
    add("**if** $d > 0$: $\\;R \\gets R + dP$"),
    { id: "subtract", operation: "subtract", indent: 1, text: "**if** $d < 0$: $\\;R \\gets R - |d|P$" },
  ];
}

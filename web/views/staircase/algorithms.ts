import type { Step } from "scalarscope";
import type { Line } from "../../model/pseudocode.ts";
import type { AnyMultiple } from "../../model/steps.ts";

export function evaluationLines(joint: boolean, hasTable: boolean): Line[] {
  const start: Line = {
    id: "load",
    operation: "load",
    text: `$R \\gets ${joint ? "dP + eQ" : "dP"}$, from the last cell`,
  };
  const additions: Line[] = joint
    ? [
        { id: "add", operation: "add", indent: 1, text: "at digits $d, e$: add $dP + eQ$," },
        { id: "subtract", operation: "subtract", indent: 1, text: "or subtract its negative" },
      ]
    : [
        { id: "add", operation: "add", indent: 1, text: "at a digit $d$: $\\;R \\gets R + dP$" },
        { id: "subtract", operation: "subtract", indent: 1, text: "at a digit $-d$: $\\;R \\gets R - dP$" },
      ];
  return [
    ...(hasTable ? [{ id: "table", text: "compute the table" }] : []),
    start,
    { id: "loop", text: "**for** each move towards $2^0 3^0$" },
    { id: "double", operation: "double", indent: 1, text: "going left: $\\;R \\gets 2R$" },
    { id: "triple", operation: "triple", indent: 1, text: "going up: $\\;R \\gets 3R$" },
    ...additions,
  ];
}

export const evaluationLine = (step: Step<AnyMultiple> | undefined): string | undefined =>
  step?.phase === "precompute" ? "table" : step?.kind;

/** A recoder's rule in words, with the kind of column by which we know that the core applied it. */
interface Rule {
  readonly text: string;
  readonly base?: 2 | 3;
  readonly zero?: boolean;
}

const halve = (condition: string): Rule => ({ text: `${condition}: $d = 0,\\ b = 2$`, base: 2, zero: true });
const third = (condition: string): Rule => ({ text: `${condition}: $d = 0,\\ b = 3$`, base: 3, zero: true });
const digit = (condition: string, value: string, base: 2 | 3 = 2): Rule => ({
  text: `${condition}: $d = ${value},\\ b = ${base}$`,
  base,
  zero: false,
});
const mods = (modulus: string | number) => `k \\operatorname{mods} ${modulus}`;

function rulesOf(method: string, w: number | undefined): Rule[] {
  const even = halve("**if** $2 \\mid k$");
  const bothEven = halve("**if** $2$ divides both");
  const bothTriple = third("**else if** $3$ does");
  const rules: Record<string, Rule[]> = {
    binary: [even, digit("**else**", "1")],
    naf: [even, digit("**else**", mods(4))],
    wnaf: [even, digit("**else**", mods(`2^{${w}}`))],
    hbtns: [third("**if** $3 \\mid k$"), halve("**else if** $2 \\mid k$"), digit("**else**", "1")],
    hbtf: [even, third("**else if** $3 \\mid k$"), digit("**else**", mods(w ?? "w"))],
    "db-greedy": [{ text: "take $d, b$ from the greedy chain, which goes for the nearest $2^i 3^j$ first" }],
    "db-optimal": [{ text: "take the $d \\in \\{0, \\pm 1\\}$ and the $b$ that leave the cheapest way on" }],
    shamir: [{ text: "$d = k \\bmod 2,\\ b = 2$" }],
    jsf: [{ text: "take $d \\in \\{0, \\pm 1\\}$ so that the zeros of both rows line up; $b = 2$" }],
    interleave: [{ text: `$d = ${mods(`2^{${w}}`)}$ for an odd $k$, else $0$; $b = 2$` }],
    jdbc: [{ text: "take the $d \\in \\{0, \\pm 1\\}$ that leave the largest common factor $2^i 3^j$" }],
    hbtjf: [bothEven, bothTriple, digit("**else**", mods(6))],
    rhbtjf: [bothEven, bothTriple, digit("**else if** $4$ divides one", mods(4)), digit("**else**", mods(3), 3)],
  };
  return rules[method] ?? [];
}

/** A recoder's pseudocode, and which of its lines made a given column. */
export function recodingLines(method: string, w: number | undefined, joint: boolean) {
  const rules = rulesOf(method, w);
  const lines: Line[] = [
    { id: "loop", text: joint ? "**until** both are $0$, for $k$ and alike for $l$" : "**while** $k \\ne 0$" },
    ...rules.map(
      ({ text, base, zero }): Line => ({
        id: text,
        text,
        indent: 1,
        operation: base && (zero ? (base === 2 ? "double" : "triple") : "add"),
      }),
    ),
    { id: "divide", indent: 1, text: "write $d$ in this cell; $k \\gets (k - d)/b$" },
  ];
  const linesOf = (base: unknown, zero: boolean): string[] => [
    ...rules.filter((rule) => !rule.base || (rule.base === base && rule.zero === zero)).map(({ text }) => text),
    "divide",
  ];
  return { lines, linesOf };
}

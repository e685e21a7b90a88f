import type { Formula } from "scalarscope-inspect";
import type { FieldOperation } from "./cost.ts";

type Node = Formula["nodes"][number];

export interface FormulaLine {
  /** The TeX of the line: a name, and what it is computed from unless it is given. */
  readonly tex: string;
  readonly value: bigint;
  /** What the line costs; sums and small multiples count as free. */
  readonly cost: FieldOperation | undefined;
  readonly role: "given" | "work" | "output";
}

const COSTS: Partial<Record<Node["op"], FieldOperation>> = {
  mul: "M",
  mulFixed: "m",
  root: "m",
  halfTrace: "m",
  sqr: "S",
  inv: "I",
};
const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** The core's names are mathematics in plain text, such as X1, μ² or √b. Greek letters are TeX as they stand. */
const nameTex = (name: string): string =>
  name
    .replace(/(?<=\p{L})\d+/gu, "_{$&}")
    .replace(/[⁰¹²³⁴-⁹]/gu, (digit) => `^{${RAISED.indexOf(digit)}}`)
    .replace(/√(.)/u, "\\sqrt{$1}");

function sumTex(operands: readonly string[], coefficients: readonly number[]): string {
  const terms = operands.map((operand, index) => {
    const coefficient = coefficients[index] ?? 1;
    const size = Math.abs(coefficient);
    const factor = Number.isInteger(size) ? size : `\\tfrac{${2 * size}}{2}`;
    return `${coefficient < 0 ? "-" : "+"} ${size === 1 ? "" : factor}${operand}`;
  });
  return terms.join(" ").replace(/^\+ /, "") || "0";
}

function rightSide({ op, coefficients = [] }: Node, operands: readonly string[]): string | undefined {
  if (op === "linear") return sumTex(operands, coefficients);
  if (op === "sqr") return /[\^/]/.test(operands[0] ?? "") ? `(${operands[0]})^2` : `${operands[0]}^2`;
  if (op === "root") return `\\sqrt{${operands[0]}}`;
  if (op === "halfTrace") return `H(${operands[0]})`;
  if (op === "inv") return `1 / ${operands[0]}`;
  return op === "mul" || op === "mulFixed" ? operands.join(" \\cdot ") : undefined;
}

/** A formula's graph as a straight-line program, with its outputs under their own names and the rest as t₁, t₂, … */
export function formulaLines({ nodes, outputs }: Formula): FormulaLine[] {
  const names: string[] = [];
  let temporaries = 0;
  return nodes.map((node, index) => {
    const right = rightSide(
      node,
      node.operands.map((operand) => names[operand] ?? "?"),
    );
    const output = outputs.find((candidate) => candidate.node === index)?.name;
    const own = node.name ?? output;
    const name = own === undefined ? `t_{${++temporaries}}` : nameTex(own);
    names.push(name);
    const sides = [output !== undefined && output !== own && nameTex(output), name, right];
    return {
      tex: sides.filter(Boolean).join(" = "),
      value: node.value,
      cost: COSTS[node.op],
      role: output !== undefined ? "output" : right === undefined ? "given" : "work",
    };
  });
}

// Reads the dataflow graphs of core/observe/formula.c.
import type { Coordinates, Counts } from "../types.ts";
import { withCore } from "./instance.ts";
import { member, NATURAL_BYTES, NODE_BYTES, NODE_KINDS, OPERATIONS } from "./layout.ts";
import type { Memory, Spec } from "./memory.ts";
import type { Row } from "./registry.ts";

export type Operation = (typeof OPERATIONS)[number];

export interface FormulaNode {
  readonly op: (typeof NODE_KINDS)[number];
  /** Of an input, as in `X1` or `Z2`, or of a constant that has one. */
  readonly name?: string;
  /** Earlier nodes. The second operand of a `mulFixed` is its constant. */
  readonly operands: number[];
  /** Of a `linear` node: one small integer, or half of one, for each operand. */
  readonly coefficients?: number[];
  readonly value: bigint;
}

/** The field operations that a formula really ran, in order. */
export interface Formula {
  readonly nodes: FormulaNode[];
  /** `X3`, `Y3`, `Z3` and, on DIK3 curves, `ZZ3`; with a 4 for the difference beside a sum. */
  readonly outputs: { readonly name: string; readonly node: number }[];
}

const COORDINATES = ["X", "Y", "Z", "ZZ"];
const HEADER_BYTES = 48;

function readNode(memory: Memory, address: number): FormulaNode {
  const int = (index: number): number => memory.int(address + NATURAL_BYTES, index);
  const op = member(NODE_KINDS, int(0));
  const value = memory.natural(address);
  if (op === "input") return { op, name: `${COORDINATES[int(2)]}${int(1) + 1}`, operands: [], value };
  if (op === "constant") return { op, ...(int(5) ? { name: memory.text(int(5)) } : {}), operands: [], value };
  const operands = [int(1), int(2)].filter((operand) => operand >= 0);
  if (op !== "linear") return { op, operands, value };
  return { op, operands, coefficients: [int(3) / 2, int(4) / 2].slice(0, operands.length), value };
}

export function readFormula(memory: Memory): Formula {
  const { formula } = memory;
  const nodes = Array.from({ length: memory.int(formula) }, (_, i) =>
    readNode(memory, formula + HEADER_BYTES + i * NODE_BYTES),
  );
  const outputs = Array.from({ length: 8 }, (_, i) => ({
    name: `${COORDINATES[i % 4]}${i < 4 ? 3 : 4}`,
    node: memory.int(formula, 1 + i),
  }));
  return { nodes, outputs: outputs.filter(({ node }) => node >= 0) };
}

export interface Operands {
  readonly p: Coordinates;
  readonly q: Coordinates;
  /** For each of the two, whether the formula may use that z = 1. */
  readonly affine: readonly [boolean, boolean];
}

/** An operation of the group that `row` runs on, or of the model's own. */
export function recordFormula(
  spec: Spec,
  row: Row | undefined,
  operation: Operation,
  { p, q, affine }: Operands,
): Formula {
  return withCore((core) => {
    const { memory } = core;
    memory.putPoint(memory.p, p);
    memory.putPoint(memory.q, q);
    const projective = Number(!affine[0]) + 2 * Number(!affine[1]);
    core.exports.formula(core.domain(spec), row?.address ?? 0, OPERATIONS.indexOf(operation), projective);
    return readFormula(memory);
  });
}

export function fieldCounts({ nodes }: Formula): Pick<Counts, "M" | "m" | "S" | "I"> {
  const count = (op: FormulaNode["op"]): number => nodes.filter((node) => node.op === op).length;
  return {
    M: count("mul"),
    m: count("mulFixed") + count("root") + count("halfTrace"),
    S: count("sqr"),
    I: count("inv"),
  };
}

// The dataflow graph of a formula's products, scheduled on parallel multipliers (lanes). Sums count as free, so they
// are no nodes: a product depends directly on the products in its factors.
import { range } from "d3-array";
import { type Formula, schedule } from "scalarscope-inspect";

interface Term {
  readonly node: number;
  readonly factor: number;
}

export interface Value {
  /** As `SvgRich` reads mathematics. */
  readonly name: string;
  readonly expression: string;
  /** The products that it waits for, by their nodes. */
  readonly needs: readonly number[];
}

/** One multiplier in one round. */
export interface Slot {
  readonly round: number;
  readonly lane: number;
}

export interface Product extends Value, Slot {
  readonly node: number;
}

export interface Graph {
  readonly lanes: number;
  readonly rounds: number;
  readonly products: readonly Product[];
  readonly outputs: readonly Value[];
  readonly idle: readonly Slot[];
}

/** For each node, the inputs, constants and products of which it is a sum. */
function sumsOf({ nodes }: Formula): Term[][] {
  const sums: Term[][] = [];
  for (const [node, { op, operands, coefficients = [] }] of nodes.entries()) {
    const scaled = operands.flatMap((operand, index) =>
      (sums[operand] ?? []).map((term) => ({ ...term, factor: term.factor * (coefficients[index] ?? 1) })),
    );
    sums.push(op === "linear" ? scaled : [{ node, factor: 1 }]);
  }
  return sums;
}

export function graphOf(formula: Formula, lanes: number): Graph {
  const { nodes, outputs } = formula;
  const { rounds } = schedule(formula, lanes);
  const sums = sumsOf(formula);
  // Numbered in the formula's order, so that a product keeps its name whatever the number of lanes.
  const order = rounds.flat().sort((first, second) => first - second);
  const twoPoints = nodes.some(({ name }) => name === "X2");

  const coordinate = (name: string) =>
    name.toLowerCase().replace(/\d$/, (index) => (twoPoints || index > "2" ? `_${index}` : ""));
  function nameOf(node: number): string {
    const { op, name = "c" } = nodes[node] ?? {};
    if (op === "input") return coordinate(name);
    return op === "constant" ? name : `λ_{${order.indexOf(node) + 1}}`;
  }
  const termText = ({ node, factor }: Term) =>
    `${factor < 0 ? "−" : "+"}${Math.abs(factor) === 1 ? "" : Math.abs(factor)}${nameOf(node)}`;
  const sumText = (node: number) => (sums[node] ?? []).map(termText).join("").replace(/^\+/, "");
  function factorText(node: number): string {
    const [first, ...more] = sums[node] ?? [];
    return more.length === 0 && first?.factor === 1 ? sumText(node) : `(${sumText(node)})`;
  }
  function needsOf(operands: readonly number[]): number[] {
    const terms = operands.flatMap((operand) => sums[operand] ?? []);
    return [...new Set(terms.map(({ node }) => node))].filter((node) => order.includes(node));
  }

  const products = order.map((node): Product => {
    const { op, operands = [] } = nodes[node] ?? {};
    const round = rounds.findIndex((members) => members.includes(node));
    const factors = operands.map(factorText);
    return {
      node,
      round,
      lane: rounds[round]?.indexOf(node) ?? 0,
      name: nameOf(node),
      expression:
        op === "sqr" ? `${factors[0]}^2` : factors.join(factors.some((factor) => factor.startsWith("(")) ? "" : "·"),
      needs: needsOf(operands),
    };
  });
  return {
    lanes,
    rounds: rounds.length,
    products,
    outputs: outputs.map(({ name, node }) => ({
      name: coordinate(name),
      expression: sumText(node),
      needs: needsOf([node]),
    })),
    idle: rounds.flatMap(({ length }, round) => range(length, lanes).map((lane) => ({ round, lane }))),
  };
}

/** Some products, and all that must be done before them. */
export function ancestry({ products }: Graph, nodes: readonly number[]): Set<number> {
  const found = new Set(nodes);
  for (const product of products.toReversed()) {
    if (found.has(product.node)) for (const need of product.needs) found.add(need);
  }
  return found;
}

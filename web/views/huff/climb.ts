// Runs the Huff ladder in the core, and opens its steps.
import { type Coordinates, type Counts, type Curve, type Point, type Trace, trace } from "scalarscope";
import { type Formula, type HuffStages, huffStages, openStep } from "scalarscope-inspect";
import { type Knot, type Rail, type Rung, rungsOf } from "./rungs.ts";

export type Ladder = "huff-ladder" | "ladder" | "ladder-baseline";

/** (W : Z) or (X : Z). */
export type Ratio = readonly [bigint, bigint];

export interface Climb {
  readonly P: Point;
  readonly k: bigint;
  readonly run: Trace;
  readonly rungs: readonly Rung[];
  /** The maps applied to P, and to kP. */
  readonly out: HuffStages;
  readonly back: HuffStages;
  /** Whether P is O or has order 2. The formulas in (W : Z) fail there, so the core climbs in (X : Z). */
  readonly exceptional: boolean;
  /** P as the ladder holds it, and kP. */
  readonly entry: Ratio;
  readonly exit: Ratio;
  /** The formula of a step; the index after the last gives the recovery. */
  readonly open: (index: number, ladder?: Ladder) => Formula;
}

const valueAt = ({ nodes }: Formula, index: number | undefined): bigint => nodes[index ?? -1]?.value ?? 0n;

export function outputRatio(formula: Formula): Ratio {
  const output = (name: string) => valueAt(formula, formula.outputs.find((entry) => entry.name === name)?.node);
  return [output("X3"), output("Z3")];
}

/** The first or the second point that a formula was given. */
export function inputRatio(formula: Formula, operand: 1 | 2): Ratio {
  const input = (name: string) => formula.nodes.find((node) => node.name === `${name}${operand}`)?.value ?? 0n;
  return [input("X"), input("Z")];
}

export function climbOf(P: Point, k: bigint): Climb {
  const run = trace(P, k, { method: "huff-ladder" });
  const opened = new Map<string, Formula>();
  const open = (index: number, method: Ladder = "huff-ladder") => {
    const key = `${method} ${index}`;
    const formula = opened.get(key) ?? openStep(P, k, { method }, index);
    opened.set(key, formula);
    return formula;
  };
  const out = huffStages(P);
  return {
    P,
    k,
    run,
    rungs: rungsOf(run),
    out,
    back: huffStages(run.result),
    exceptional: !P.x,
    entry: P.isIdentity ? [0n, 1n] : [1n, outputRatio(out.shortcut)[1]],
    exit: inputRatio(open(run.steps.length), 1),
    open,
  };
}

/** The two numbers that a ladder holds for a knot. Those of the first rung are the operands of whatever runs first. */
export const ratioAt = ({ open }: Climb, method: Ladder, { step }: Knot, rail: Rail): Ratio =>
  step < 0 ? inputRatio(open(0, method), rail === 0 ? 1 : 2) : outputRatio(open(step, method));

/** A point on the Weierstrass form, on the intermediate curve and on the Huff curve. */
export const imagesOf = (point: Point, { theta, phi }: HuffStages = huffStages(point)): Coordinates[] => [
  point.coordinates,
  theta.point,
  phi.point,
];

/** The product xy, with which the map back from the Huff curve begins. There is none for O, nor at infinity. */
export function productOf({ psi }: HuffStages): Formula | undefined {
  const node = psi.formula.nodes.findIndex(({ op }) => op === "mul");
  return node < 0 ? undefined : { nodes: psi.formula.nodes.slice(0, node + 1), outputs: [{ name: "w", node }] };
}

/** What a ladder spends on each bit, and once on the way in and out: the counts of a run on a scalar of one bit. */
export function tariffOf(curve: Curve, method: Ladder): { bit: Counts; once: Counts } {
  const { counts } = trace(curve.G, 1n, { method });
  return { bit: counts.main, once: counts.convert };
}

/** A formula in (W : Z), whose first coordinate the core calls X, under the paper's names. Only `points` are renamed. */
export function inWz({ nodes, outputs }: Formula, points: string): Formula {
  const renamed = (name: string) => name.replace(new RegExp(`^X([${points}])$`), "W$1").replace("γx", "γu");
  return {
    nodes: nodes.map((node) => (node.name ? { ...node, name: renamed(node.name) } : node)),
    outputs: outputs.map((output) => ({ ...output, name: renamed(output.name) })),
  };
}

import { curve } from "scalarscope";
import { fieldCounts, formulaOf, huffStages } from "scalarscope-inspect";
import { costText } from "../../../model/cost.ts";
import { at, hex, present, same } from "../checks.ts";
import type { Claim, Paper } from "../claim.ts";
import { MISPRINTS } from "./misprints.ts";
import { PARAMETERS } from "./parameters.ts";
import { HEATS, TIMED } from "./timed.ts";

const DERIVED: Claim = {
  id: "huff-parameters",
  source: "Tables 1–2",
  statement: "The parameters a, b, f and s of a Huff model for each of the ten binary NIST curves.",
  basis: "exact",
  compute: () => ({
    checks: Object.entries(PARAMETERS).flatMap(([name, printed]) => {
      const { parameters } = present(curve(name).huff);
      const keys = ["a", "b", "f", "s"] as const;
      return keys.map((key) => same(at(name, key), hex(printed[key]), hex(present(parameters[key]))));
    }),
    why:
      "The core derives them by Section 4.1, with a = 1 and the least f that works. Either root of the quadratic " +
      "would do; on B-233 it is told to take the paper’s.",
  }),
};

const COSTS: Claim = {
  id: "huff-costs",
  source: "Costs",
  statement: "For each bit, WZ coordinates trade one multiplication M for one by a constant, m, and a squaring S.",
  basis: "exact",
  compute() {
    const E = curve("B-233");
    const step = (method: string) => {
      const nodes = (["double", "add"] as const).flatMap((name) => formulaOf(E, name, method).nodes);
      return costText(fieldCounts({ nodes, outputs: [] }));
    };
    return {
      checks: [
        same(at("XZ, a bit"), "5M + 1m + 4S", step("ladder-baseline")),
        same(at("WZ, a bit"), "4M + 2m + 5S", step("huff-ladder")),
        same(at("Into WZ"), "2M + 4m", costText(fieldCounts(huffStages(E.G).printedShortcut))),
      ],
      why: `Counted by running the formulas. But one M of XZ is by x(P), which is just as constant: prepared alike, XZ takes ${step("ladder")}.`,
    };
  },
};

export const HUFF: Paper = {
  id: "huff",
  name: "Huff curves",
  authors: "Gsenger and Hanser",
  title: "Improving the Efficiency of Elliptic Curve Scalar Multiplication Using Binary Huff Curves",
  idea: "A ladder in other coordinates",
  setting:
    "The paper timed Java on a Core i5-2540M. As there, a time includes the conversions and the recovery of y; ours " +
    "also includes the final inversion. We time two XZ ladders: the paper’s baseline, and one that prepares x(P) " +
    "as the WZ ladder prepares its constant.",
  claims: [DERIVED, COSTS, ...TIMED, ...MISPRINTS],
  heats: HEATS,
};

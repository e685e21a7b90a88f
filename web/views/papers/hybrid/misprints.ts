import { curve, trace } from "scalarscope";
import { arithmeticOf, openStep } from "scalarscope-inspect";
import { at, failingThenRight, gives, hex, present } from "../checks.ts";
import type { Check, Claim } from "../claim.ts";
import { exactDensities, SAMPLED, sampledDensities, sharesOf } from "./forms.ts";

/** Many standard errors of a sampled density, and a sixth of the mistake that is looked for. */
const SAMPLING_ERROR = 0.01;

export const MISPRINTS: readonly Claim[] = [
  {
    id: "hybrid-length",
    source: "Mean length",
    statement: "Section 3.2 gives 6-HBTF 0.8669 columns a bit.",
    basis: "misprint",
    compute() {
      const form = { method: "hbtf", w: 6 };
      const { length } = sampledDensities(form);
      const against = (row: string, value: number): Check => ({
        ...gives(at(row), value.toFixed(4), length.toFixed(4)),
        verdict: Math.abs(value - length) < SAMPLING_ERROR ? "holds" : "differs",
      });
      return {
        checks: [against("As printed", 0.86691794), against("Corrected", exactDensities(form).length)],
        why: `That number is ln β, where ln 2 / ln β is meant. The true value is counted in ${SAMPLED.scalars} random scalars.`,
      };
    },
  },
  {
    id: "hybrid-fractions",
    source: "Fractions in (9)",
    statement: "RHBTJF has a nonzero column with probability 311/583, and base 3 with probability 589/1421.",
    basis: "misprint",
    compute() {
      const { nonzero, triple } = sharesOf({ method: "rhbtjf" });
      const row = (name: string, printed: string, corrected: string, truth: string) => [
        gives(at("As printed", name), printed, truth),
        gives(at("Corrected", name), corrected, truth),
      ];
      return {
        checks: [
          ...row("Nonzero", "311/583", "568/1073", nonzero.text),
          ...row("Base 3", "589/1421", "441/1073", triple.text),
        ],
        why: "These are not the fractions of Algorithm 4’s chain of 144 states, though they are within 0.005 of them.",
      };
    },
  },
  {
    id: "hybrid-coordinates",
    source: "Coordinates",
    statement: "Section 5 represents a point of a DIK3 curve by x = X/Z and y = Y/ZZ.",
    basis: "misprint",
    compute() {
      const { G, field } = curve("DIK3-256");
      const { div } = arithmeticOf(field);
      const options = { method: "binary" };
      const { nodes, outputs } = openStep(G, 4, options, trace(G, 4, options).steps.length - 1);
      const output = (name: string) => present(nodes[present(outputs.find((other) => other.name === name)).node]).value;
      const [X, Z, ZZ] = [output("X3"), output("Z3"), output("ZZ3")];
      return {
        checks: failingThenRight(hex(div(X, Z)), hex(div(X, ZZ)), hex(G.multiplyUnsafe(4).x)),
        why: "The tripling-oriented formulas need x = X/Z² and y = Y/Z³. Shown: the x of 4G on DIK3-256, after two doublings.",
      };
    },
  },
];

// Adikari, Dimitrov and Imbert: the worked examples and the coordinates, and the list of all their claims.
import { curve, recode, recodePair, trace } from "scalarscope";
import { arithmeticOf, openStep } from "scalarscope-inspect";
import { plural, signed } from "../../../model/format.ts";
import { at, hex, misprintChecks, outputOf, same } from "../checks.ts";
import type { Check, Claim, Paper } from "../claim.ts";
import { DENSITIES, DENSITY_MISPRINTS } from "./hybridDensities.ts";
import { BENCHMARKS, TIMED } from "./hybridTimings.ts";

/** The examples' digits and bases, most significant first, as in our scan of the paper; leading zeros are left out. */
const SINGLE = [
  { name: "HBTNS", k: 703, method: "hbtns", digits: "1 0 0 1 0 0 1", bases: "2 2 3 2 3 3 2" },
  { name: "4-NAF", k: 727, method: "wnaf", w: 4, digits: "3 0 0 0 −3 0 0 0 7" },
  { name: "5-NAF", k: 727, method: "wnaf", w: 5, digits: "1 0 0 0 0 −9 0 0 0 0 −9" },
  { name: "12-HBTF", k: 727, method: "hbtf", w: 12, digits: "5 0 0 1 0 0 −5", bases: "2 3 2 2 3 2 2" },
  { name: "18-HBTF", k: 727, method: "hbtf", w: 18, digits: "5 0 0 0 0 0 7", bases: "2 3 3 2 2 2 2" },
  { name: "5-NAF", k: 1225, method: "wnaf", w: 5, digits: "1 0 0 0 −13 0 0 0 0 9" },
  { name: "4-NAF", k: 723, method: "wnaf", w: 4, digits: "3 0 0 −3 0 0 0 3" },
];
const PAIR = [1225, 723] as const;
const JOINT = [
  { method: "hbtjf", digits: ["3 0 −1 0 0 0 0 1", "2 0 −2 0 0 0 0 3"], bases: "2 3 2 2 3 3 2" },
  { method: "jsf", digits: ["1 0 1 0 −1 0 0 1 0 1", "1 0 −1 0 0 −1 0 −1 −1 0 −1"] },
  { method: "rhbtjf", digits: ["1 −1 0 −1 0 0 0 0 1", "0 1 0 1 0 0 0 1 0"], bases: "2 3 3 3 2 2 2 3" },
];

/** A scan drops repeated symbols, so a string that only lacks some repeats of ours holds, with a remark. */
function row(name: string, printed: string, symbols: readonly (number | string)[]): Check {
  const ours = symbols.map((symbol) => signed(Number(symbol))).reverse();
  const check = same(at(name), printed, ours.join(" "));
  const lost = ours.length - printed.split(" ").length;
  const withRepeats = new RegExp(`^${printed.replace(/\S+ ?/g, (symbol) => `(${symbol.trim()} )+`)}$`);
  if (lost <= 0 || !withRepeats.test(`${check.ours} `)) return check;
  return { ...check, verdict: "holds", aside: `our scan lacks ${plural(lost, "repeated symbol")}` };
}

const EXAMPLES: Claim = {
  id: "hybrid-examples",
  source: "Examples",
  statement: "The digits and bases of 703, 727 and the pair 1225, 723 in each form.",
  basis: "exact",
  compute() {
    const single = SINGLE.flatMap(({ name, k, method, w, digits, bases }) => {
      const chain = recode(k, { method, w });
      const own = row(`${name} of ${k}`, digits, chain.digits);
      return bases ? [own, row(`${name} bases`, bases, chain.bases)] : [own];
    });
    const joint = JOINT.flatMap(({ method, digits, bases }) => {
      const name = method.toUpperCase();
      const chain = recodePair(...PAIR, { method });
      const own = digits.map((printed, index) => row(`${name} of ${PAIR[index]}`, printed, chain.digits[index] ?? []));
      return bases ? [...own, row(`${name} bases`, bases, chain.bases)] : own;
    });
    return {
      checks: [...single, ...joint],
      why:
        "The bases printed for HBTJF come from testing 3 before 2, while Algorithm 3 tests 2 first; both forms are " +
        "valid and cost the same.",
    };
  },
};

const COORDINATES: Claim = {
  id: "hybrid-coordinates",
  source: "Coordinates",
  statement: "Section 5 represents a point of a DIK3 curve by x = X/Z and y = Y/ZZ.",
  basis: "misprint",
  compute() {
    const { G, field } = curve("DIK3-256");
    const { div } = arithmeticOf(field);
    const options = { method: "binary" };
    const formula = openStep(G, 4, options, trace(G, 4, options).steps.length - 1);
    const [X, Z, ZZ] = [outputOf(formula, "X3"), outputOf(formula, "Z3"), outputOf(formula, "ZZ3")];
    return {
      checks: misprintChecks(hex(div(X, Z)), hex(div(X, ZZ)), hex(G.multiplyUnsafe(4).x)),
      why: "The tripling-oriented formulas need x = X/Z² and y = Y/Z³. Shown: the x of 4G on DIK3-256, after two doublings.",
    };
  },
};

export const HYBRID: Paper = {
  id: "hybrid",
  name: "Binary-ternary",
  authors: "Adikari, Dimitrov and Imbert",
  title: "Hybrid Binary-Ternary Number System for Elliptic Curve Cryptosystems",
  idea: "Mix triplings with doublings",
  setting:
    "The paper timed C++ and GMP on a 1.8 GHz Sempron. We keep its rules: random points, scalars of full size, the " +
    "recoding and the table inside the timing, and for two scalars the work on P alone outside it. It only cites " +
    "the greedy and the joint double-base chains, so those two recoders are our reading.",
  claims: [EXAMPLES, ...DENSITIES, ...TIMED, ...DENSITY_MISPRINTS, COORDINATES],
  benchmarks: BENCHMARKS,
};

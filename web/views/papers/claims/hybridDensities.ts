// The lengths and densities that Adikari, Dimitrov and Imbert print, solved exactly and sampled.
import { range, sum, transpose } from "d3-array";
import { type Chain, curve, type PairChain, trace, tracePair } from "scalarscope";
import { transitions } from "scalarscope-inspect";
import { randomScalar } from "../../../model/input/scalar.ts";
import { bitsPerColumn, exactShares } from "../../../model/markov.ts";
import { digitRows } from "../../../model/operations.ts";
import { chainFor } from "../../../model/runs.ts";
import { at, gives, misprintChecks, same, toPrintedDigits } from "../checks.ts";
import type { Check, Claim } from "../claim.ts";
import { type Form, isJoint } from "./hybridTimings.ts";

const SAMPLED = { scalars: 25, bits: 4096 };

/** The mean base, and columns of each kind for each bit of the scalar. */
type Densities = Readonly<Record<"base" | "length" | "double" | "triple" | "nonzero", number>>;

const sharesOf = ({ method, w }: Form) => exactShares(transitions(method, w));

/** The densities from the recoder's Markov chain, solved over the rationals. */
function exactDensities(form: Form): Densities {
  const { double, triple, nonzero } = sharesOf(form);
  const bits = bitsPerColumn(double.value, triple.value);
  return {
    base: 2 ** bits,
    length: 1 / bits,
    double: double.value / bits,
    triple: triple.value / bits,
    nonzero: nonzero.value / bits,
  };
}

/** The densities from running the recoder on random scalars. */
function sampledDensities(form: Form): Densities {
  const scalars = () => range(isJoint(form) ? 2 : 1).map(() => randomScalar(SAMPLED.bits));
  const chains = range(SAMPLED.scalars).map(() => chainFor(scalars(), form));
  const perBit = (count: (chain: Chain | PairChain) => number) => sum(chains, count) / (SAMPLED.scalars * SAMPLED.bits);
  const length = perBit(({ bases }) => bases.length);
  const triple = perBit(({ bases }) => bases.filter((base) => base === 3).length);
  const nonzero = perBit((chain) => transpose(digitRows(chain)).filter((digits) => digits.some(Boolean)).length);
  return { base: 2 ** (1 / length), length, double: length - triple, triple, nonzero };
}

/** The points that a real run stores, besides P and Q. */
function pointsStored(form: Form): number {
  const { G } = curve("P-192");
  return isJoint(form)
    ? tracePair(G, 1225, G.double(), 723, form).table.length - 2
    : trace(G, 727, form).table.length - 1;
}

const ROWS: Readonly<Record<keyof Densities, string>> = {
  base: "Mean base",
  length: "Columns a bit",
  double: "in base 2",
  triple: "in base 3",
  nonzero: "nonzero",
};
const SAMPLING = `Each recoder’s Markov chain is solved exactly, and ${SAMPLED.scalars} random inputs of ${SAMPLED.bits} bits are recoded beside it.`;

/**
 * A column of Table 1, 3 or 4. `printed` lists the rows in order, then the points precomputed; the paper's length t + 1
 * is 1 for each bit. A method that interleaves gives `eachScalar`, the form of either scalar.
 */
function column(name: string, form: Form, printed: string, eachScalar?: Form): Check[] {
  const cells = printed.split(" ");
  const [exact, sampled] = [exactDensities(eachScalar ?? form), sampledDensities(eachScalar ?? form)];
  const densities = (Object.keys(ROWS) as (keyof Densities)[]).map((key, index) => {
    // Interleaving adds once for each nonzero digit of either scalar, not once for each nonzero column.
    const factor = eachScalar && key === "nonzero" ? 2 : 1;
    const place = at(ROWS[key], name, `sampled ${(factor * sampled[key]).toFixed(3)}`);
    return toPrintedDigits(place, cells[index] ?? "", factor * exact[key]);
  });
  return [...densities, same(at("Points stored", name), cells.at(-1) ?? "", String(pointsStored(form)))];
}

const hbtf = (w: number, printed: string) => column(`${w}-HBTF`, { method: "hbtf", w }, printed);
const interleaved = (w: number, printed: string) =>
  column(`Interleaved ${w}-NAF`, { method: "interleave", w }, printed, { method: "wnaf", w });

export const DENSITIES: readonly Claim[] = [
  {
    id: "hybrid-chains",
    source: "Chains",
    statement: "The shares of base 3 and of nonzero columns, and the mean base, in Sections 2.2, 3.2 and 4.1.2.",
    basis: "exact",
    compute() {
      const printed = [
        ["HBTNS", { method: "hbtns" }, "3/13", "5/13", "2.1962"],
        ["6-HBTF", { method: "hbtf", w: 6 }, "3/7", "2/7", "2.379565578968"],
        ["HBTJF", { method: "hbtjf" }, "27/59", "24/59", "2.407765"],
      ] as const;
      const checks = printed.flatMap(([name, form, triple, nonzero, base]) => {
        const shares = sharesOf(form);
        return [
          same(at("Base 3", name), triple, shares.triple.text),
          same(at("Nonzero", name), nonzero, shares.nonzero.text),
          toPrintedDigits(at("Mean base", name), base, exactDensities(form).base),
        ];
      });
      const why = "The chains are found by running the core’s recoders on every residue, and solved in fractions.";
      return { checks, why };
    },
  },
  {
    id: "hybrid-1",
    source: "Table 1",
    statement: "How long and how sparse w-HBTF is on average, for each window, beside w-NAF.",
    basis: "exact",
    compute: () => ({
      checks: [
        ...hbtf(6, "2.38 0.80 0.46 0.34 0.23 0"),
        ...hbtf(12, "2.29 0.84 0.56 0.28 0.19 1"),
        ...hbtf(18, "2.51 0.75 0.63 0.42 0.17 2"),
        ...hbtf(24, "2.23 0.86 0.34 0.24 0.16 3"),
        ...hbtf(36, "2.40 0.79 0.43 0.36 0.14 5"),
        // The table's formulas for w-NAF, at w = 4.
        ...column("4-NAF", { method: "wnaf", w: 4 }, "2 1 1 0 0.20 3"),
      ],
      why: `The base-2 cells of 18-HBTF and 24-HBTF have changed places in print. ${SAMPLING}`,
    }),
  },
  {
    id: "hybrid-3",
    source: "Table 3",
    statement: "HBTJF needs 0.32 additions a bit: as few as interleaved 5-NAF, in a fifth fewer columns.",
    basis: "exact",
    compute: () => ({
      checks: [
        ...column("HBTJF", { method: "hbtjf" }, "2.41 0.79 0.43 0.36 0.32 14"),
        ...interleaved(4, "2 1 1 0 0.4 6"),
        ...interleaved(5, "2 1 1 0 0.33 14"),
      ],
      why: SAMPLING,
    }),
  },
  {
    id: "hybrid-4",
    source: "Table 4",
    statement: "How long and how sparse RHBTJF is on average, beside the joint sparse form.",
    basis: "exact",
    compute: () => ({
      checks: [
        ...column("RHBTJF", { method: "rhbtjf" }, "2.37 0.80 0.47 0.33 0.43 2"),
        ...column("JSF", { method: "jsf" }, "2 1 1 0 0.5 2"),
      ],
      why: `RHBTJF’s mean base and length rest on the fractions in (9), which are slightly off; it is still the shorter and the sparser. ${SAMPLING}`,
    }),
  },
];

/** The tolerance for a sampled density: many standard errors, and a sixth of the misprint's own error. */
const SAMPLING_ERROR = 0.01;

export const DENSITY_MISPRINTS: readonly Claim[] = [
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
      return {
        checks: [
          ...misprintChecks("311/583", "568/1073", nonzero.text, "Nonzero"),
          ...misprintChecks("589/1421", "441/1073", triple.text, "Base 3"),
        ],
        why: "These are not the fractions of Algorithm 4’s chain of 144 states, though they are within 0.005 of them.",
      };
    },
  },
];

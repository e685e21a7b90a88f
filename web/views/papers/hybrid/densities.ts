import { at, same, toPrintedDigits } from "../checks.ts";
import type { Check, Claim } from "../claim.ts";
import {
  type Densities,
  exactDensities,
  type Form,
  pointsStored,
  SAMPLED,
  sampledDensities,
  sharesOf,
} from "./forms.ts";

const ROWS: Readonly<Record<keyof Densities, string>> = {
  base: "Mean base",
  length: "Columns a bit",
  double: "in base 2",
  triple: "in base 3",
  nonzero: "nonzero",
};
const SAMPLING = `Each recoder’s Markov chain is solved exactly, and ${SAMPLED.scalars} random inputs of ${SAMPLED.bits} bits are recoded beside it.`;

/** `printed` lists the rows in order, then the points precomputed. The papers' length t + 1 is 1 for each bit. */
function column(name: string, form: Form, printed: string): Check[] {
  const cells = printed.split(" ");
  // Interleaving adds once for each nonzero digit of either scalar, not once for each nonzero column.
  const interleaved = form.method === "interleave";
  const recoder = interleaved ? { ...form, method: "wnaf" } : form;
  const [exact, sampled] = [exactDensities(recoder), sampledDensities(recoder)];
  const densities = (Object.keys(ROWS) as (keyof Densities)[]).map((key, index) => {
    const factor = interleaved && key === "nonzero" ? 2 : 1;
    const place = at(ROWS[key], name, `sampled ${(factor * sampled[key]).toFixed(3)}`);
    return toPrintedDigits(place, cells[index] ?? "", factor * exact[key]);
  });
  return [...densities, same(at("Points stored", name), cells.at(-1) ?? "", String(pointsStored(form)))];
}

const hbtf = (w: number, printed: string) => column(`${w}-HBTF`, { method: "hbtf", w }, printed);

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
      return {
        checks,
        why: "The chains are found by running the core’s recoders on every residue, and solved in fractions.",
      };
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
        ...column("Interleaved 4-NAF", { method: "interleave", w: 4 }, "2 1 1 0 0.4 6"),
        ...column("Interleaved 5-NAF", { method: "interleave", w: 5 }, "2 1 1 0 0.33 14"),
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

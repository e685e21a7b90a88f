// Hanser and Wagner: the costs, the estimates of Section 4.2, and the misprint. Their timings are in combTimings.ts.
import { mean } from "d3-array";
import { curve, recode } from "scalarscope";
import { arithmeticOf, fieldCounts, formulaOf } from "scalarscope-inspect";
import { costText } from "../../../model/cost.ts";
import { bitLength, fieldBits } from "../../../model/format.ts";
import { fullSizeScalar } from "../benchmarks.ts";
import { at, hex, misprintChecks, present, same, toPrintedDigits } from "../checks.ts";
import type { Claim, Paper } from "../claim.ts";
import { BENCHMARKS, PRICES, TIMED } from "./combTimings.ts";

const COSTS: Claim = {
  id: "comb-costs",
  source: "Costs",
  statement: "On a Koblitz curve, the Frobenius map τ takes three squarings where a doubling takes 3M + 5S.",
  basis: "exact",
  compute() {
    const cost = (name: Parameters<typeof formulaOf>[1]) => costText(fieldCounts(formulaOf(curve("K-233"), name)));
    return {
      checks: [
        same(at("Doubling"), "3M + 5S", cost("double")),
        same(at("Mixed addition"), "8M + 5S", cost("mixedAdd")),
        same(at("Frobenius map"), "3S", cost("frobenius")),
      ],
      why: "Counted by running the core’s López-Dahab formulas.",
    };
  },
};

/** The four comparisons of Section 4.2, in multiplications. */
const ESTIMATED = [
  { name: "K-233", w: 7, wtnaf: "284.09", comb: "264.36" },
  { name: "K-283", w: 8, wtnaf: "314.00", comb: "283.72" },
  { name: "K-233", w: 9, wtnaf: "238.45", comb: "201.45" },
  { name: "K-409", w: 9, wtnaf: "400.53", comb: "365.85" },
];

const SCALARS = 200;

const ESTIMATES: Claim = {
  id: "comb-estimates",
  source: "Estimates",
  statement: "At the prices of Table 1, the τ-comb should be 7% to 18% ahead of the window τNAF.",
  basis: "model",
  compute: () => ({
    checks: ESTIMATED.flatMap(({ name, w, wtnaf, comb }) => {
      const E = curve(name);
      const { S, m } = present(PRICES.find(({ curve }) => curve === name));
      const [A, T] = [6 + 2 * m + 5 * S, 3 * S];
      const l = fieldBits(E.field);
      const d = Math.ceil(l / w);
      const sampled = (method: string) => {
        const costs = Array.from({ length: SCALARS }, () => {
          const { digits } = recode(fullSizeScalar(E), { method, w, curve: E });
          // The top digit is loaded, not added.
          return (digits.filter(Boolean).length - 1) * A + digits.findLastIndex(Boolean) * T;
        });
        return `sampled ${mean(costs)?.toFixed(0)}`;
      };
      const row = `${name}, w = ${w}`;
      return [
        toPrintedDigits(at(row, "w-τNAF", sampled("wtnaf")), wtnaf, (l / (w + 1)) * A + l * T),
        toPrintedDigits(at(row, "τ-comb", sampled("tau-comb")), comb, ((1 - 2 ** -w) * d - 1) * A + (d - 1) * T),
      ];
    }),
    why: `Formulas (4) and (6), with the field’s degree as the length. Beside each is the mean of ${SCALARS} real recodings at the same prices.`,
  }),
};

const DROPPED_DIGITS: Claim = {
  id: "comb-columns",
  source: "d = ⌈t/w⌉",
  statement: "Algorithm 3 needs d = ⌈t/w⌉ columns, where t is the length of the group’s order in bits.",
  basis: "misprint",
  compute() {
    const [E, w] = [curve("K-233"), 8];
    const { sqr } = arithmeticOf(E.field);
    const room = (length: number) => w * Math.ceil(length / w);
    const [printed, corrected] = [room(bitLength(E.n)), room(fieldBits(E.field) + 3)];
    const expand = (divisor: number) => recode(E.n / BigInt(divisor), { method: "tau", curve: E }).digits;
    const divisors = Array.from({ length: 500 }, (_, index) => index + 2);
    const divisor = present(divisors.find((candidate) => expand(candidate).length > printed));
    const digits = expand(divisor);

    // A comb adds up the digits that its matrix has room for, in another order than this but to the same point.
    const sum = (count: number) =>
      digits.slice(0, count).reduceRight((R, digit) => {
        const image = R.x === null || R.y === null ? R : E.point(sqr(R.x), sqr(R.y));
        return digit ? image.add(E.G) : image;
      }, E.identity);
    const truth = E.G.multiplyUnsafe(E.n / BigInt(divisor));
    return {
      checks: misprintChecks(hex(sum(printed).x), hex(sum(corrected).x), hex(truth.x)),
      why:
        `On K-233, k = ⌊n/${divisor}⌋ has ${digits.length} digits in base τ, and at w = ${w} the matrix holds ${printed}. ` +
        "With d = ⌈(m + 3)/w⌉ all fit. Shown: the x of kG.",
    };
  },
};

export const COMB: Paper = {
  id: "comb",
  name: "τ-comb",
  authors: "Hanser and Wagner",
  title: "Speeding Up the Fixed-Base Comb Method for Faster Scalar Multiplication on Koblitz Curves",
  idea: "Frobenius in place of doubling",
  setting:
    "The paper timed Java on a Core i5-2540M. Every table is built before the timing, that of the window τNAF too; " +
    "the reduction and the recoding of the scalar are inside it. A comb stores about four times the points of a window τNAF " +
    "of the same width, so we compare at equal memory as well as at equal w.",
  claims: [COSTS, ESTIMATES, ...TIMED, DROPPED_DIGITS],
  benchmarks: BENCHMARKS,
};

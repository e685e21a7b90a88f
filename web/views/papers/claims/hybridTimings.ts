// Tables 5 to 16 of Adikari, Dimitrov and Imbert, and the same comparisons timed here.
import { knownPointMultiplier, methodTraits } from "scalarscope-inspect";
import type { CurveBenchmark, Timings } from "../benchmarks.ts";
import { at, gainsFinding, rangeText, ratioOf, sameWinner } from "../checks.ts";
import type { Claim } from "../claim.ts";

const SIZES = [192, 224, 256, 384, 521];

/** The first part of a curve's name: P is for the NIST curves. */
type Family = "DIK3" | "P";

/** Milliseconds as printed, at each of the sizes. A method that is in two tables has the same times in both. */
const PRINTED: Readonly<Record<Family, Readonly<Record<string, readonly number[]>>>> = {
  DIK3: {
    "6-HBTF": [2.41, 3.17, 3.85, 8.88, 17.48],
    NAF: [3.07, 3.95, 4.79, 11, 21.3],
    "greedy chain": [3.45, 4.52, 5.75, 13.52, 20.19],
    "18-HBTF": [2.27, 2.96, 3.59, 8.2, 16.19],
    "12-HBTF": [2.43, 3.16, 3.85, 8.78, 17.27],
    "3-NAF": [2.87, 3.73, 4.52, 10.21, 19.9],
    "24-HBTF": [2.47, 3.2, 3.86, 8.71, 17.09],
    "4-NAF": [2.81, 3.56, 4.37, 9.83, 19.11],
    "36-HBTF": [2.34, 3.02, 3.64, 8.29, 16.28],
    "5-NAF": [2.8, 3.58, 4.34, 9.69, 18.76],
    HBTJF: [3.01, 3.89, 4.68, 10.41, 20.11],
    "interleaved 5-NAF": [3.32, 4.23, 5.2, 11.53, 22.04],
    "interleaved 4-NAF": [3.41, 4.34, 5.36, 11.98, 22.99],
    RHBTJF: [3.1, 3.95, 4.84, 11.06, 21.49],
    JDBC: [3.62, 4.52, 5.57, 12.51, 23.7],
    JSF: [3.69, 4.67, 5.74, 12.95, 25.11],
  },
  P: {
    "6-HBTF": [2.53, 3.31, 4.12, 9.48, 17.86],
    NAF: [2.83, 3.66, 4.54, 10.47, 19.48],
    "greedy chain": [3.45, 4.61, 5.8, 14.02, 25.82],
    "18-HBTF": [2.47, 3.22, 3.99, 9.11, 17.08],
    "12-HBTF": [2.49, 3.25, 4.02, 9.18, 17.32],
    "3-NAF": [2.62, 3.42, 4.24, 9.67, 18.17],
    "24-HBTF": [2.46, 3.21, 3.97, 9.02, 16.9],
    "4-NAF": [2.54, 3.31, 4.11, 9.3, 17.46],
    "36-HBTF": [2.48, 3.23, 3.96, 8.99, 16.84],
    "5-NAF": [2.55, 3.3, 4.06, 9.17, 17.16],
    HBTJF: [3, 3.9, 4.81, 10.8, 20.05],
    "interleaved 5-NAF": [3.03, 3.91, 4.83, 10.84, 20.21],
    "interleaved 4-NAF": [3.09, 4.02, 4.97, 11.28, 20.92],
    RHBTJF: [3.11, 4.04, 4.97, 11.4, 21.41],
    JSF: [3.33, 4.33, 5.36, 12.21, 22.68],
    JDBC: [3.46, 4.49, 5.53, 12.42, 23.08],
  },
};

/** The methods of each table, the fastest in print first. */
const TABLES = [
  { number: 5, family: "DIK3", methods: ["6-HBTF", "NAF", "greedy chain"] },
  { number: 6, family: "P", methods: ["6-HBTF", "NAF", "greedy chain"] },
  { number: 7, family: "DIK3", methods: ["18-HBTF", "12-HBTF", "3-NAF"] },
  { number: 8, family: "P", methods: ["18-HBTF", "12-HBTF", "3-NAF"] },
  { number: 9, family: "DIK3", methods: ["18-HBTF", "24-HBTF", "4-NAF"] },
  { number: 10, family: "P", methods: ["24-HBTF", "18-HBTF", "4-NAF"] },
  { number: 11, family: "DIK3", methods: ["36-HBTF", "5-NAF"] },
  { number: 12, family: "P", methods: ["36-HBTF", "5-NAF"] },
  { number: 13, family: "DIK3", methods: ["HBTJF", "interleaved 5-NAF", "interleaved 4-NAF"] },
  { number: 14, family: "P", methods: ["HBTJF", "interleaved 5-NAF", "interleaved 4-NAF"] },
  { number: 15, family: "DIK3", methods: ["RHBTJF", "JDBC", "JSF"] },
  { number: 16, family: "P", methods: ["RHBTJF", "JSF", "JDBC"] },
] as const;

/** One of the paper's representations, as the options that select it in the core. */
export interface Form {
  readonly method: string;
  readonly w?: number;
}

/** Whether it recodes two scalars at once. */
export const isJoint = ({ method }: Form): boolean => methodTraits(method).kind === "double";

const FORMS = Object.entries<Form>({
  NAF: { method: "naf" },
  "greedy chain": { method: "db-greedy" },
  ...Object.fromEntries([3, 4, 5].map((w) => [`${w}-NAF`, { method: "wnaf", w }])),
  ...Object.fromEntries([6, 12, 18, 24, 36].map((w) => [`${w}-HBTF`, { method: "hbtf", w }])),
  HBTJF: { method: "hbtjf" },
  RHBTJF: { method: "rhbtjf" },
  JSF: { method: "jsf" },
  JDBC: { method: "jdbc" },
  ...Object.fromEntries([4, 5].map((w) => [`interleaved ${w}-NAF`, { method: "interleave", w }])),
});

export const BENCHMARKS: readonly CurveBenchmark[] = SIZES.flatMap((size) =>
  [`DIK3-${size}`, `P-${size}`].map((curve) => ({
    curve,
    groups: (P, Q) => [
      FORMS.filter(([, form]) => !isJoint(form)).map(([name, form]) => [name, (k) => P.multiplyUnsafe(k, form)]),
      FORMS.filter(([, form]) => isJoint(form)).map(([name, form]) => {
        const multiply = knownPointMultiplier(P, form);
        return [name, (k, l) => multiply(k, Q, l)];
      }),
    ],
    field: ["M", "S", "I"],
  })),
);

const FAMILIES = {
  DIK3: {
    name: "DIK3",
    formulas:
      "A tripling (6M + 6S) does the work of 1.58 doublings (2M + 7S each), and is the cheaper once S is above 0.56M",
  },
  P: {
    name: "Weierstrass",
    formulas:
      "A tripling (7M + 7S) costs more than the 1.58 doublings (8 products each) that it replaces, so only the additions saved can pay",
  },
};

/** What decides a table's comparisons, with the price of a squaring on this machine. */
function cause(family: Family, methods: readonly string[], timings: Timings): string {
  const prices = SIZES.map((size) => timings[`${family}-${size}`]).map((here) => ratioOf(here?.S, here?.M));
  const squaring = rangeText(prices, (price) => `${price.toFixed(2)}M`);
  const searched = methods.includes("greedy chain") || methods.includes("JDBC");
  const search = searched ? " A searched chain also pays for its search." : "";
  return `${FAMILIES[family].formulas}${squaring && `; here S = ${squaring}`}.${search}`;
}

export const TIMED: readonly Claim[] = TABLES.map(({ number, family, methods }) => {
  const [favourite, ...rivals] = methods;
  const others = rivals.join(" and ").replace("greedy", "the greedy");
  return {
    id: `hybrid-${number}`,
    source: `Table ${number}`,
    statement: `On ${FAMILIES[family].name} curves, ${favourite} is faster than ${others}.`,
    basis: "timed",
    judge(timings) {
      const checks = rivals.flatMap((rival) =>
        SIZES.map((size, index) => {
          const curve = `${family}-${size}`;
          const ratio = (PRINTED[family][rival]?.[index] ?? 0) / (PRINTED[family][favourite]?.[index] ?? 0);
          return sameWinner(at(curve, rival), ratio, timings[curve]?.[rival], timings[curve]?.[favourite]);
        }),
      );
      return gainsFinding(checks, cause(family, methods, timings));
    },
  };
});

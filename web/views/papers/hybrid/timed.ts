import { knownPointMultiplier } from "scalarscope-inspect";
import { at, gainsText, rangeText, ratioOf, sameWinner } from "../checks.ts";
import type { Claim } from "../claim.ts";
import type { Heat, Multiply, Timings } from "../heat.ts";
import type { Form } from "./forms.ts";
import { SIZES, TABLES } from "./tables.ts";

const SINGLE: Readonly<Record<string, Form>> = {
  NAF: { method: "naf" },
  "greedy chain": { method: "db-greedy" },
  ...Object.fromEntries([3, 4, 5].map((w) => [`${w}-NAF`, { method: "wnaf", w }])),
  ...Object.fromEntries([6, 12, 18, 24, 36].map((w) => [`${w}-HBTF`, { method: "hbtf", w }])),
};
const JOINT: Readonly<Record<string, Form>> = {
  HBTJF: { method: "hbtjf" },
  RHBTJF: { method: "rhbtjf" },
  JSF: { method: "jsf" },
  JDBC: { method: "jdbc" },
  ...Object.fromEntries([4, 5].map((w) => [`interleaved ${w}-NAF`, { method: "interleave", w }])),
};

const entrants = (forms: typeof SINGLE, make: (form: Form) => Multiply) =>
  Object.fromEntries(Object.entries(forms).map(([name, form]) => [name, make(form)]));

export const HEATS: readonly Heat[] = SIZES.flatMap((size) =>
  [`DIK3-${size}`, `P-${size}`].map((curve) => ({
    curve,
    groups: (P, Q) => [
      entrants(SINGLE, (form) => (k) => P.multiplyUnsafe(k, form)),
      entrants(JOINT, (form) => {
        const multiply = knownPointMultiplier(P, form);
        return (k, l) => multiply(k, Q, l);
      }),
    ],
    field: ["M", "S", "I"],
  })),
);

/** What decides the table's comparisons, with the prices that this machine has for it. */
function cause({ family, times }: (typeof TABLES)[number], timings: Timings): string {
  const price = (operation: string, places: number) =>
    rangeText(
      SIZES.map((size) => timings[`${family}-${size}`]).map((heat) => ratioOf(heat?.[operation], heat?.M)),
      (ratio) => `${ratio.toFixed(places)}M`,
    );
  const formulas =
    family === "DIK3"
      ? "A tripling (6M + 6S) does the work of 1.58 doublings (2M + 7S each), and is the cheaper once S is above 0.56M"
      : "A tripling (7M + 7S) costs more than the 1.58 doublings (8 products each) that it replaces, so only the additions saved can pay";
  const searched = "greedy chain" in times || "JDBC" in times ? " A searched chain also pays for its search." : "";
  return `${formulas}${price("S", 2) && `; here S = ${price("S", 2)}`}.${searched}`;
}

export const TIMED: readonly Claim[] = TABLES.map((table) => {
  const { number, family, times } = table;
  const [favourite = "", ...rivals] = Object.keys(times);
  const printed: Readonly<Record<string, readonly number[]>> = times;
  return {
    id: `hybrid-${number}`,
    source: `Table ${number}`,
    statement: `On ${family === "P" ? "Weierstrass" : "DIK3"} curves, ${favourite} is faster than ${rivals.join(" and ").replace("greedy", "the greedy")}.`,
    basis: "timed",
    judge(timings) {
      const checks = rivals.flatMap((rival) =>
        SIZES.map((size, index) => {
          const heat = timings[`${family}-${size}`];
          const ratio = (printed[rival]?.[index] ?? 0) / (printed[favourite]?.[index] ?? 0);
          return sameWinner(at(`${family}-${size}`, rival), ratio, heat?.[rival], heat?.[favourite]);
        }),
      );
      return { checks, why: `${gainsText(checks)} ${cause(table, timings)}` };
    },
  };
});

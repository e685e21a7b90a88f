import type { Counts, Field } from "scalarscope";
import { decimal } from "./format.ts";

export const FIELD_OPERATIONS = ["M", "m", "S", "I"] as const;
export type FieldOperation = (typeof FIELD_OPERATIONS)[number];

/** A record with one value for each field operation. */
export const byFieldOperation = <T>(value: (operation: FieldOperation) => T): Record<FieldOperation, T> => ({
  M: value("M"),
  m: value("m"),
  S: value("S"),
  I: value("I"),
});

/** What each field operation costs, in any one unit. */
export type Prices = Readonly<Record<FieldOperation, number>>;

export const FIELD_OPERATION_WORDS: Readonly<Record<FieldOperation, string>> = {
  M: "multiplication",
  m: "multiplication by a prepared constant",
  S: "squaring",
  I: "inversion",
};

export const NOTHING: Counts = { M: 0, m: 0, S: 0, I: 0, add: 0, double: 0, triple: 0, frobenius: 0 };

/** Round prices in multiplications, as the core has them for `db-optimal`. A model: `#/timings` measures real ones. */
export const modelPrices = (field: Field): Prices =>
  field.kind === "prime" ? { M: 1, m: 1, S: 0.8, I: 100 } : { M: 1, m: 0.6, S: 0.2, I: 10 };

export const weigh = (counts: Pick<Counts, FieldOperation>, prices: Prices): number =>
  counts.M * prices.M + counts.m * prices.m + counts.S * prices.S + counts.I * prices.I;

/** A cost in multiplications, as every pane prints it. Tenths tell short runs apart, and would clutter long ones. */
export const costFigure = (cost: number): string => decimal(cost, cost < 1000 ? 1 : 0).replace(/\.0$/, "");

/** The difference of two running counts. */
export const countsSince = (earlier: Counts, later: Counts): Counts =>
  Object.fromEntries(
    (Object.keys(NOTHING) as (keyof Counts)[]).map((key) => [key, later[key] - earlier[key]]),
  ) as unknown as Counts;

/** Counts as the papers write them: "7M + 4S". */
export const costText = (counts: Pick<Counts, FieldOperation>): string =>
  FIELD_OPERATIONS.filter((operation) => counts[operation] > 0)
    .map((operation) => `${counts[operation]}${operation}`)
    .join(" + ") || "0M";

/** The prices as words: "S = 0.8M, I = 100M". */
export const pricesText = (prices: Prices, used: Pick<Counts, FieldOperation>): string =>
  FIELD_OPERATIONS.filter((operation) => operation !== "M" && used[operation] > 0)
    .map((operation) => `${operation} = ${prices[operation]}M`)
    .join(", ");

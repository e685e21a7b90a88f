// What the slides' numbers are checked with. A fact is a phrase, built from the core's results, that the slide must have.

import { type Chain, type Counts, type Curve, type MethodOptions, trace } from "scalarscope";
import { operationCounts } from "scalarscope-inspect";
import type { SlideSource } from "../../../../web/decks/deck.ts";
import { parseAddress } from "../../../../web/model/address.ts";
import { costText } from "../../../../web/model/cost.ts";
import { type Read, readQuery } from "../../../../web/model/query.ts";
import type { Task } from "../../../../web/model/runs.ts";

/** A number that only a paper can vouch for: the slide's phrase, and the paper's own words. */
export interface Quote {
  readonly phrase: string;
  readonly paper: "hybrid" | "huff" | "tau-comb" | "hessian" | "ERRATA";
  readonly words: string;
}

export type Facts = readonly (readonly [SlideSource, () => (string | Quote)[]])[];

/** Gives a slide's facts the state that its link opens, as its view reads it. */
export const about =
  <State>(readState: (read: Read) => State) =>
  (slide: SlideSource, facts: (state: State) => (string | Quote)[]): Facts[number] => [
    slide,
    () => facts(readQuery(parseAddress(slide.link).query, readState).state),
  ];

/** A phrase with no number of its own to compare, and the test of whether it is true. */
export const holds = (phrase: string, truth: boolean): string =>
  truth ? phrase : `It is no longer so that: ${phrase}`;

export const quote = (phrase: string, paper: Quote["paper"], words: string): Quote => ({ phrase, paper, words });

export const runOf = ({ P, k }: Pick<Task, "P" | "k">, method: string, w?: MethodOptions["w"]) =>
  trace(P, k, { method, w });

export const priceText = (curve: Curve, operation: "double" | "triple" | "add"): string =>
  costText(operationCounts(curve)[operation]);

export const operationsText = ({ double, triple, add }: Counts): string =>
  `${double} doublings${triple > 0 ? `, ${triple} triplings` : ""} and ${add} additions`;

export const multiplesText = ({ steps }: ReturnType<typeof trace>): string =>
  steps.flatMap(({ phase, multiple }) => (phase === "main" ? [multiple] : [])).join(", ");

export const tableText = ({ table }: ReturnType<typeof trace>): string =>
  `$${table.map(({ multiple }) => `${multiple === 1n ? "" : multiple}P`).join(", ")}$`;

/** A chain as the slides write it: `5 \cdot 2^4 3^2 + 2^2 \cdot 3 - 5`. */
export function sumText({ digits, bases }: Chain): string {
  const terms = digits.flatMap((digit, column) => {
    if (digit === 0) return [];
    const powers = [2, 3].flatMap((base) => {
      const exponent = bases.slice(0, column).filter((below) => below === base).length;
      return exponent === 0 ? [] : [exponent === 1 ? `${base}` : `${base}^${exponent}`];
    });
    const place = powers.join(powers.every((power) => power.includes("^")) ? " " : " \\cdot ");
    const factors = [Math.abs(digit) > 1 || !place ? String(Math.abs(digit)) : "", place].filter(Boolean);
    return [`${digit < 0 ? "-" : "+"} ${factors.join(" \\cdot ")}`];
  });
  return terms.reverse().join(" ").slice(2);
}

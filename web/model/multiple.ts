import type { TracedPoint } from "scalarscope";
import { magnitude } from "./format.ts";

/** A point of a run of either kind: one of kP, or one of kP + lQ. */
export type AnyMultiple = bigint | readonly bigint[];
export type Combination = Pick<TracedPoint<AnyMultiple>, "multiple" | "tau">;

export interface Term {
  /** "", "−", " + " or " − ". */
  readonly sign: string;
  /** Positive. */
  readonly factor: bigint;
  readonly point: string;
}

/** The nonzero terms of a combination such as 3P − 2τP + Q. There are none for the identity. */
export function termsOf({ multiple, tau }: Combination): Term[] {
  const taus = [tau].flat();
  return [multiple]
    .flat()
    .flatMap((value, index) => {
      const point = index === 0 ? "P" : "Q";
      return [
        { value, point },
        { value: taus[index] ?? 0n, point: `τ${point}` },
      ];
    })
    .filter(({ value }) => value !== 0n)
    .map(({ value, point }, index) => {
      const sign = index === 0 ? (value < 0n ? "−" : "") : value < 0n ? " − " : " + ";
      return { sign, factor: magnitude(value), point };
    });
}

/** The combination as plain text, each factor written by `write`. */
export const combinationText = (combination: Combination, write: (digits: string) => string = String): string =>
  termsOf(combination)
    .map(({ sign, factor, point }) => `${sign}${factor === 1n ? "" : write(String(factor))}${point}`)
    .join("") || "O";

import type { Chain, PairChain } from "scalarscope";
import { type Operation, operationOfBase, operationOfDigit } from "./operations.ts";

/** One row of digits for each scalar. */
export const digitRows = ({ digits }: Chain | PairChain): number[][] =>
  Array.isArray(digits[0]) ? (digits as number[][]) : [digits as number[]];

/** What evaluating a column does. The top column only loads a point, and its base has no effect. */
export function operationsOfColumn(chain: Chain | PairChain, column: number): Operation[] {
  if (column === chain.bases.length - 1) return ["load"];
  const digits = digitRows(chain).map((row) => row[column] ?? 0);
  return [operationOfBase(chain.bases[column] ?? 2), ...digits.filter((digit) => digit !== 0).map(operationOfDigit)];
}

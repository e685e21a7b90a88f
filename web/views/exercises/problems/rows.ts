import { readInteger } from "../../../model/input/scalar.ts";
import { attempt, InputError } from "../../../model/query.ts";

const MOST_FIGURES = 40;
const FIGURE = /([-−–+]?)\s*(\d)([\u0304\u0305]?)/g;

/** One-figure numbers, with or without anything between them: `1 0 -1`, `10−1`, `(1, 0, 1̄)`. */
export function readRow(text: string, what: string): number[] {
  const stray = /[^\s,;()[\]]/u.exec(text.replace(FIGURE, ""))?.[0];
  if (stray) throw new InputError(`“${stray}” has no place among the ${what}.`);
  const row = [...text.matchAll(FIGURE)].map(([, sign = "", figure, bar]) =>
    /[-−–]/.test(sign) || bar ? 0 - Number(figure) : Number(figure),
  );
  if (row.length === 0) throw new InputError(`Give the ${what}.`);
  if (row.length > MOST_FIGURES) throw new InputError(`That is more than ${MOST_FIGURES} ${what}.`);
  return row;
}

/** Where two rows first differ, or `undefined` if they are equal. */
export function firstDifference<T>(given: readonly T[], wanted: readonly T[]): number | undefined {
  const longer = given.length > wanted.length ? given : wanted;
  const index = longer.findIndex((_, place) => given[place] !== wanted[place]);
  return index < 0 ? undefined : index;
}

/** A number or an expression. `readInteger` would explain a bad one in a programmer's terms, so `advice` does. */
export function readNumber(text: string, advice: string): bigint {
  const { value } = attempt(() => readInteger(text));
  if (!value) throw new InputError(advice);
  return value.value;
}

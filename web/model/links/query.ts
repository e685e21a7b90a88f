import { keysOf } from "./address.ts";
import { attempt, InputError } from "./attempt.ts";
import { migrateNumbers } from "./migrate.ts";

/** Turns text into a value, or throws an `InputError` or a `CurveError`. */
export type Parser<T> = (text: string) => T;

/** Gives the value under `key`, or that of the text `fallback` where the key is missing or cannot be parsed. */
export type Read = <T>(key: string, fallback: string, parse: Parser<T>) => T;

export interface Ignored {
  readonly key: string;
  readonly text: string;
  readonly reason: string;
}

export interface Reading<State> {
  readonly state: State;
  /** The text that each value came from. */
  readonly texts: ReadonlyMap<string, string>;
  readonly ignored: readonly Ignored[];
}

/** Reads a view's state. `describe` asks for its keys in order, so a later key may depend on an earlier value. */
export function readQuery<State>(query: string, describe: (read: Read) => State): Reading<State> {
  const params = keysOf(query);
  const texts = new Map<string, string>();
  const ignored: Ignored[] = [];

  const state = describe((key, fallback, parse) => {
    const text = params.get(key);
    if (text !== null) {
      const parsed = attempt(() => parse(text));
      const spelling = parsed.problem === undefined ? text : migrateNumbers(text);
      const second = spelling === text ? parsed : attempt(() => parse(spelling));
      if (second.problem === undefined) {
        texts.set(key, spelling);
        return second.value;
      }
      ignored.push({ key, text, reason: parsed.problem ?? second.problem });
    }
    texts.set(key, fallback);
    return parse(fallback);
  });

  for (const [key, text] of new Map(params)) {
    if (!texts.has(key)) ignored.push({ key, text, reason: "This view has no use for it." });
  }
  return { state, texts, ignored };
}

export const oneOf =
  <const Choice extends string>(choices: readonly Choice[]): Parser<Choice> =>
  (text) => {
    const choice = choices.find((candidate) => candidate === text);
    if (choice === undefined) throw new InputError(`It must be one of: ${choices.join(", ")}.`);
    return choice;
  };

export const numberIn =
  (min: number, max: number): Parser<number> =>
  (text) => {
    if (/^-?\d+(\.\d+)?$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InputError(`It must be a number from ${min} to ${max}.`);
  };

export const integerIn =
  (min: number, max: number): Parser<number> =>
  (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InputError(`It must be a whole number from ${min} to ${max}.`);
  };

export const flag: Parser<boolean> = (text) => oneOf(["0", "1"])(text) === "1";

/** Items separated by commas, each taken once. */
export const listOf =
  <T>(parse: Parser<T>, most = 32): Parser<T[]> =>
  (text) => {
    const items = [...new Set(text.split(",").filter(Boolean))];
    if (items.length > most) throw new InputError(`It can list ${most} at most.`);
    return items.map((item) => parse(item));
  };

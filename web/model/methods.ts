import type { Curve, Method } from "scalarscope";
import { methodTraits } from "scalarscope-inspect";
import { linkTo, type Patch } from "./address.ts";
import { METHOD_RECORDS, type MethodRecord } from "./methodRecords.ts";
import { InputError, oneOf, type Read } from "./query.ts";

const RECORDS: ReadonlyMap<string, MethodRecord> = new Map(Object.entries(METHOD_RECORDS));

export const methodRecord = (name: string): MethodRecord | undefined => RECORDS.get(name);

/** Every method that multiplies, on any curve. */
export const allMethods = (): string[] => [...RECORDS.keys()].filter((name) => methodTraits(name).multiplies);

/** The methods that the view at `path` draws. */
export const methodsDrawnIn = (path: string): string[] =>
  [...RECORDS].flatMap(([name, { drawnIn, drawnAs }]) => (drawnIn === path && drawnAs === undefined ? name : []));

/** "w-HBTF", or "12-HBTF" once the window is known. */
export function methodLabel(name: string, w?: number): string {
  const label = methodRecord(name)?.label ?? name;
  if (w === undefined) return label;
  return label.startsWith("w-") ? `${w}${label.slice(1)}` : `${label}, w = ${w}`;
}

/** The link to the view that draws a method, if one does, with the same inputs and window. */
export function drawingLink(name: string, w: number | undefined, inputs: Patch): string | undefined {
  const { drawnIn, drawnAs = name } = methodRecord(name) ?? {};
  return drawnIn && linkTo(drawnIn, { ...inputs, method: drawnAs, w: w ?? null });
}

export const findMethod = (curve: Curve, name: string): Method | undefined =>
  curve.methods.find((method) => method.name === name);

/** Why a curve that does not list the method cannot use it. */
export const whyUnavailable = (name: string): string => `needs ${methodTraits(name).needs}`;

/** The method called `text`, which must be among those that the view offers and that the curve lists. */
export function readMethodName(text: string, curve: Curve, offered: readonly string[]): Method {
  const method = findMethod(curve, oneOf(offered)(text));
  if (!method) throw new InputError(`${methodLabel(text)} ${whyUnavailable(text)}.`);
  return method;
}

/** A method with its window; `w` is `undefined` where the method has none. */
export interface MethodChoice {
  readonly method: Method;
  readonly w: number | undefined;
}

/** Reads the keys `method` and `w`. */
export function readMethod(read: Read, curve: Curve, offered: readonly string[], fallback: string): MethodChoice {
  const method = read("method", fallback, (text) => readMethodName(text, curve, offered));
  const w = read("w", String(method.defaultWindow ?? ""), (text) => {
    if (method.windows.length > 0) return Number(oneOf(method.windows.map(String))(text));
    if (text !== "") throw new InputError(`${methodLabel(method.name)} has no window.`);
    return undefined;
  });
  return { method, w };
}

// The rules by which a printed value holds or differs.
import { extent } from "d3-array";
import type { Formula } from "scalarscope-inspect";
import { compare, type Series } from "../../model/benchmark/statistics.ts";
import { decimal, signed } from "../../model/format.ts";
import type { Check, Finding } from "./claim.ts";

type Place = Pick<Check, "row" | "column" | "aside">;

/** A ratio that belongs to a machine, or to a model of one, holds if ours is within this factor of it. */
const NEAR = 1.25;
/** One value is printed to twelve decimals, with the last one cut. */
const CALCULATOR_ERROR = 1e-11;

/** A check's cell in its claim's table. */
export const at = (row: string, column = "", aside?: string): Place => ({ row, column, aside });

export const hex = (value: bigint | null): string => (value === null ? "infinity" : `0x${value.toString(16)}`);

export const percent = (fraction: number): string =>
  signed(Math.round(100 * fraction) || 0)
    .replace(/^(?=[1-9])/, "+")
    .concat("%");

/** "a to b", or "a" if the two ends read the same. */
export function rangeText(values: readonly (number | undefined)[], write: (value: number) => string): string {
  const [low, high] = extent(values, (value) => value);
  return low === undefined || high === undefined ? "" : [...new Set([write(low), write(high)])].join(" to ");
}

/** Holds if the two texts are equal. */
export const same = (place: Place, printed: string, ours: string): Check => ({
  ...place,
  printed,
  ours,
  verdict: printed === ours ? "holds" : "differs",
});

/** Holds if ours, rounded to as many decimals as were printed, is what was printed. Hundredths are shown finer. */
export function toPrintedDigits(place: Place, printed: string, ours: number): Check {
  const places = printed.split(".")[1]?.length ?? 0;
  const agrees = ours.toFixed(places) === printed || Math.abs(ours - Number(printed)) < CALCULATOR_ERROR;
  const verdict = agrees ? "holds" : "differs";
  return { ...place, printed, ours: ours.toFixed(places === 2 ? 4 : places), verdict };
}

/** Holds if all of `interval`, the confidence interval of `ours`, is near `printed`, and differs if none of it is. */
export function near(place: Place, printed: number, ours: number, interval: readonly number[] = []): Check {
  const [low, high] = [printed / NEAR, printed * NEAR];
  const [least, most] = [Math.min(ours, ...interval), Math.max(ours, ...interval)];
  const [inside, outside] = [least >= low && most <= high, most < low || least > high];
  const places = printed < 1 ? 3 : 2;
  const verdict = inside ? "holds" : outside ? "differs" : "noise";
  return { ...place, printed: decimal(printed, places), ours: decimal(ours, places), verdict };
}

/** Checks an operation's price in multiplications: `times` over `unit`, minus `less`. */
export function samePrice(place: Place, printed: number, times?: Series, unit?: Series, less = 0): Check {
  const blank = { ...place, printed: decimal(printed, 3), ours: "" };
  if (!times || !unit) return { ...blank, verdict: "pending" };
  const { ratio, interval, precise } = compare(times, unit);
  const check = interval && near(place, printed, ratio - less, [interval[0] - less, interval[1] - less]);
  return check && (precise || check.verdict !== "noise") ? check : { ...blank, verdict: "disturbed" };
}

/** The median of `times` over that of `reference`, once both have been measured well enough to quote it. */
export function ratioOf(times?: Series, reference?: Series): number | undefined {
  const comparison = times && reference && compare(times, reference);
  return comparison?.precise ? comparison.ratio : undefined;
}

/**
 * A paper says that `rival` takes `ratio` times as long as `favourite`. That holds if the same one of the two is
 * clearly the faster here, by whatever margin.
 */
export function sameWinner(place: Place, ratio: number, rival?: Series, favourite?: Series): Check {
  const blank = { ...place, printed: percent(ratio - 1), ours: "", gain: { printed: ratio - 1, ours: undefined } };
  if (!rival || !favourite) return { ...blank, verdict: "pending" };
  const { outcome, ratio: ours } = compare(rival, favourite);
  if (outcome === "none" || outcome === "noisy") return { ...blank, verdict: "disturbed" };
  const verdict = outcome === "tie" ? "noise" : ours > 1 === ratio > 1 ? "holds" : "differs";
  return { ...blank, ours: percent(ours - 1), verdict, gain: { printed: ratio - 1, ours: ours - 1 } };
}

/** A table of `sameWinner` checks. Its reason is "Printed +9% to +12%; here +4% to +7%.", and then the cause. */
export function gainsFinding(checks: readonly Check[], cause: string): Finding {
  const [printed, ours] = [gainRange(checks, "printed"), gainRange(checks, "ours")];
  return { checks, why: `Printed ${printed}${ours && `; here ${ours}`}. ${cause}` };
}

/** "+4% to +7%", or "" if nothing has been timed. */
export function gainRange(checks: readonly Check[], side: "printed" | "ours"): string {
  const gains = checks.map(({ gain }) => gain?.[side]);
  return rangeText(gains, percent);
}

/** What a formula gives, against a value that was found without it. */
export const gives = (place: Place, value: string, truth: string): Check => same(place, truth, value);

/** A misprint's two checks: what the formula gives as printed, and once corrected. */
export const misprintChecks = (printed: string, corrected: string, truth: string, column = ""): Check[] => [
  gives(at("As printed", column), printed, truth),
  gives(at("Corrected", column), corrected, truth),
];

/** Asserts that a value is there. For what the papers' own curves are known to have. */
export function present<T>(value: T | undefined | null): T {
  if (value === undefined || value === null) throw new Error("A value that a claim rests on is missing.");
  return value;
}

/** The value of a formula's output. */
export const outputOf = ({ nodes, outputs }: Formula, name: string): bigint =>
  present(nodes[present(outputs.find((output) => output.name === name)).node]).value;

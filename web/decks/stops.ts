import { InputError } from "../model/query.ts";
import { LIMITS } from "./deck.ts";

/** Steps as people write them: `3, 7` or `1-9 12`. */
export function readStops(text: string): number[] {
  const stops = new Set<number>();
  for (const item of text
    .replace(/\s*(?:[-–]|\.\.)\s*/g, "-")
    .split(/[\s,;]+/)
    .filter(Boolean)) {
    const [, first, last = first] = /^(\d{1,6})(?:-(\d{1,6}))?$/.exec(item) ?? [];
    if (first === undefined || Number(last) < Number(first)) {
      throw new InputError("Write step numbers or rising ranges, such as 1-4, 9.");
    }
    for (let step = Number(first); step <= Number(last); step++) {
      if (stops.add(step).size > LIMITS.stops) throw new InputError(`A slide can have ${LIMITS.stops} stops at most.`);
    }
  }
  return [...stops].sort((a, b) => a - b);
}

export function stopsText(stops: readonly number[]): string {
  const firsts = stops.filter((step) => !stops.includes(step - 1));
  const lasts = stops.filter((step) => !stops.includes(step + 1));
  return firsts.map((first, run) => (first === lasts[run] ? first : `${first}-${lasts[run]}`)).join(", ");
}

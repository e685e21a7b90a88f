import { keysOf, parseAddress } from "../../model/address.ts";
import type { Slide } from "../deck.ts";
import { bareLink, relink } from "../link.ts";

/** Where a lecture stands: the index of a slide, and the step of its figure. */
export interface Place {
  readonly index: number;
  /** `undefined` is the step at which the slide's link opens. */
  readonly step?: number | undefined;
}

export const openingStep = ({ link }: Slide): number => Number(keysOf(parseAddress(link).query).get("step")) || 0;

/** The stops still to come on a slide. */
export const stopsAhead = (slide: Slide, step = openingStep(slide)): number[] =>
  slide.stops.filter((stop) => stop > step);

function inputsOf(link: string): string {
  const keys = keysOf(parseAddress(relink(bareLink(link), { step: null, tools: null })).query);
  keys.sort();
  return keys.toString();
}

/**
 * A slide as it can be played on the figure that is shown, which has the address `link` and `count` steps. Stops
 * beyond the last step become that step. With other inputs than the slide's, the stops also go on to the result.
 */
export function fitted(slide: Slide, count: number, link = slide.link): Slide {
  if (parseAddress(link).path !== parseAddress(slide.link).path) return { ...slide, stops: [] };
  const changed = slide.stops.length > 0 && inputsOf(link) !== inputsOf(slide.link);
  const stops = [...slide.stops, ...(changed ? [count] : [])].map((stop) => Math.min(stop, count));
  const opening = openingStep(slide) < count ? slide.link : relink(slide.link, { step: changed ? null : count });
  return { ...slide, link: opening, stops: [...new Set(stops)] };
}

/** The next stop of this slide, or else the next slide. Nothing follows the last. */
export function placeAfter(slides: readonly Slide[], { index, step }: Place): Place | undefined {
  const slide = slides[index];
  const [stop] = slide ? stopsAhead(slide, step) : [];
  if (stop !== undefined) return { index, step: stop };
  return index + 1 < slides.length ? { index: index + 1 } : undefined;
}

/** Undoes `placeAfter`, so the slide before opens on its last stop. */
export function placeBefore(slides: readonly Slide[], { index, step = 0 }: Place): Place | undefined {
  const [slide, previous] = [slides[index], slides[index - 1]];
  const stops = slide ? stopsAhead(slide) : [];
  if (stops.some((stop) => stop <= step)) return { index, step: stops.findLast((stop) => stop < step) };
  return previous && { index: index - 1, step: stopsAhead(previous).at(-1) };
}

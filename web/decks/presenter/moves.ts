import { keysOf, parseAddress } from "../../state/address.ts";
import type { Slide } from "../deck.ts";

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

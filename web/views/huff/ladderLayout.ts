import { type Viewport, visible } from "../../ui/drawing/viewport.ts";
import { windowOf } from "./rungs.ts";

/** Distances between rungs, in rem: at the deepest zoom, under the lens, and the least that can be read. */
export const LARGEST_PITCH = 12.5;
const [LENS_PITCH, LEAST_PITCH] = [6.5, 0.75];

/** The rungs on show. Rung i takes the pixels from origin + i·pitch to the next. */
export interface Stretch {
  readonly window: readonly [first: number, last: number];
  readonly origin: number;
  readonly pitch: number;
  /** Whether the viewport is too wide to read, so that a lens shows the rungs around `focus` instead. */
  readonly magnified: boolean;
  /** Whether the figure has zoom buttons to leave room for. */
  readonly zooms: boolean;
}

export function stretchOf(count: number, view: Viewport, focus: number): Stretch {
  const { rem, frame, scaleX, originX } = view;
  const width = frame.right - frame.left;
  const zooms = width / count <= (LARGEST_PITCH * rem) / 4;
  if (scaleX >= LEAST_PITCH * rem) {
    const { left, right } = visible(view);
    const window = [Math.max(0, Math.floor(left) - 1), Math.min(count - 1, Math.ceil(right))] as const;
    return { window, origin: originX, pitch: scaleX, magnified: false, zooms };
  }
  const capacity = Math.max(2, Math.floor(width / (LENS_PITCH * rem)));
  const window = windowOf(count, capacity, focus);
  const pitch = width / capacity;
  return { window, origin: frame.left - window[0] * pitch, pitch, magnified: true, zooms };
}

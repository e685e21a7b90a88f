import type { Size } from "./Drawing.tsx";

export interface Position {
  readonly x: number;
  readonly y: number;
}

/** What is drawn, from (0, 0) at the top left, in the figure's own units. */
export interface World {
  readonly width: number;
  readonly height: number;
}

export interface Framing {
  /** Margins in rem, kept clear for axes. */
  readonly inset?: { readonly left?: number; readonly top?: number; readonly right?: number; readonly bottom?: number };
  /** The height of a unit, in rem, at which there is no more to see. Fitting and zooming both stop there. */
  readonly largestUnit: number;
  /** How many times wider than high a unit may be drawn, and how many times higher than wide. By default, 1. */
  readonly stretch?: readonly [wider: number, higher: number];
  /** Lets a zoomed view bring the world's very edge to its middle, for a figure that is all edge. */
  readonly roams?: boolean;
}

/** A window on a world. A point (x, y) is drawn at (originX + x·scaleX, originY + y·scaleY). */
export interface Viewport extends Size {
  readonly scaleX: number;
  readonly scaleY: number;
  readonly originX: number;
  readonly originY: number;
  /** The part of the element inside the insets, in pixels. */
  readonly frame: { readonly left: number; readonly top: number; readonly right: number; readonly bottom: number };
}

/** The viewport that shows the whole world, centred. */
export function fit(world: World, size: Size, { inset = {}, largestUnit, stretch = [1, 1] }: Framing): Viewport {
  const { left = 0, top = 0, right = 0, bottom = 0 } = inset;
  const { rem } = size;
  const frame = {
    left: left * rem,
    top: top * rem,
    right: size.width - right * rem,
    bottom: size.height - bottom * rem,
  };
  const roomX = Math.max(1, frame.right - frame.left) / world.width;
  const roomY = Math.max(1, frame.bottom - frame.top) / world.height;
  const scaleY = Math.min(roomY, roomX * stretch[1], largestUnit * rem);
  const scaleX = Math.min(roomX, scaleY * stretch[0]);
  return {
    ...size,
    frame,
    scaleX,
    scaleY,
    originX: frame.left + ((roomX - scaleX) * world.width) / 2,
    originY: frame.top + ((roomY - scaleY) * world.height) / 2,
  };
}

/** `fitted`, magnified k times and shifted, as d3-zoom describes it. */
export const magnify = (fitted: Viewport, { k, x, y }: Position & { k: number }): Viewport => ({
  ...fitted,
  scaleX: fitted.scaleX * k,
  scaleY: fitted.scaleY * k,
  originX: fitted.originX * k + x,
  originY: fitted.originY * k + y,
});

export const toPixels = (view: Viewport, { x, y }: Position): Position => ({
  x: view.originX + x * view.scaleX,
  y: view.originY + y * view.scaleY,
});

export const toWorld = (view: Viewport, { x, y }: Position): Position => ({
  x: (x - view.originX) / view.scaleX,
  y: (y - view.originY) / view.scaleY,
});

/** The part of the world inside the frame. Draw only this, and a figure of any size stays smooth. */
export function visible(view: Viewport): Viewport["frame"] {
  const from = toWorld(view, { x: view.frame.left, y: view.frame.top });
  const to = toWorld(view, { x: view.frame.right, y: view.frame.bottom });
  // An edge that lies on a whole unit must not round to just short of it, which would lose a row.
  const tidy = (value: number) => Math.round(value * 1e6) / 1e6;
  return { left: tidy(from.x), top: tidy(from.y), right: tidy(to.x), bottom: tidy(to.y) };
}

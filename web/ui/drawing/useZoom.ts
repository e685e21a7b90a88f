import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type RefObject, useLayoutEffect, useMemo, useState } from "react";
import { magnify, type Position, toPixels, type Viewport } from "./viewport.ts";

/** The page keeps the plain wheel, and a single finger too until there is something to pan. */
function startsGesture(this: SVGSVGElement, event: MouseEvent | TouchEvent): boolean {
  if (event.type === "wheel") return event.ctrlKey || event.metaKey;
  if (event.type === "dblclick") return true;
  const zoomed = zoomTransform(this).k > 1;
  return "touches" in event ? zoomed || event.touches.length > 1 : zoomed && event.button === 0;
}

const keepWithin = zoom().constrain();

/** How far past the world's edge a roaming view may pan at a zoom of `k`, as a fraction of the frame. */
const slackAt = (k: number): number => Math.min(1, k - 1) / (2 * k);

export type Zoom = ReturnType<typeof useZoom>;

/** Zooming and panning of `svg`, from the whole of `fitted` up to `deepest` times that. */
export function useZoom(svg: RefObject<SVGSVGElement | null>, fitted: Viewport, deepest: number, roams = false) {
  const [transform, setTransform] = useState(zoomIdentity);
  const [behaviour] = useState(() =>
    zoom<SVGSVGElement, unknown>()
      .filter(startsGesture)
      .duration(0)
      .clickDistance(4)
      // d3 multiplies by ten under Ctrl, to suit a pinch; one notch of a wheel would then cross the whole range.
      .wheelDelta(({ deltaY, deltaMode }: WheelEvent) =>
        Math.max(-0.5, Math.min(0.5, -deltaY * (deltaMode ? 0.2 : 0.02))),
      )
      // A pan that the limits undo still gives a new object, which would have the whole figure drawn again.
      .on("zoom", ({ transform: next }: D3ZoomEvent<SVGSVGElement, unknown>) =>
        setTransform((old) => (old.k === next.k && old.x === next.x && old.y === next.y ? old : next)),
      ),
  );

  const { left, top, right, bottom } = fitted.frame;
  useLayoutEffect(() => {
    if (!svg.current) return;
    /** The frame, with this fraction of its size added on each side. */
    const grownFrame = (slack: number): [[number, number], [number, number]] => [
      [left - slack * (right - left), top - slack * (bottom - top)],
      [right + slack * (right - left), bottom + slack * (bottom - top)],
    ];
    const extent = grownFrame(0);
    behaviour.extent(extent).translateExtent(extent).scaleExtent([1, deepest]);
    behaviour.constrain((next) => keepWithin(next, extent, grownFrame(roams ? slackAt(next.k) : 0)));
    // Scaling by 1 brings the present transform within the new limits.
    select(svg.current).call(behaviour).call(behaviour.scaleBy, 1);
  }, [svg, behaviour, deepest, roams, left, top, right, bottom]);

  return {
    view: useMemo(() => magnify(fitted, transform), [fitted, transform]),
    depth: transform.k,
    scaleBy(factor: number) {
      if (svg.current) behaviour.scaleBy(select(svg.current), factor);
    },
    scaleTo(depth: number) {
      if (svg.current) behaviour.scaleTo(select(svg.current), depth);
    },
    centreOn(position: Position) {
      const { x, y } = toPixels(fitted, position);
      if (svg.current) behaviour.translateTo(select(svg.current), x, y);
    },
  };
}

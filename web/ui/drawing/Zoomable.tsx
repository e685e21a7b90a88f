import "./figure.css";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type LucideIcon, Maximize, ZoomIn, ZoomOut } from "lucide-react";
import type { MouseEvent, PointerEvent, ReactNode, RefObject } from "react";
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from "react";
import { useExporting } from "../export/figures.ts";
import { IconButton } from "../inputs/Button.tsx";
import { type Size, useSize } from "./Drawing.tsx";
import type { Framing, Position, Viewport, World } from "./viewport.ts";
import { fit, magnify, toPixels, toWorld, visible } from "./viewport.ts";

const BUTTON_FACTOR = 2.5;

interface Props {
  /** What the figure shows, for a screen reader. */
  readonly label: string;
  readonly className?: string;
  readonly world: World;
  /** A constant. */
  readonly framing: Framing;
  /** A place to keep in sight as it moves, and to zoom towards. */
  readonly focus?: Position | undefined;
  /** How far it is zoomed in at first, and whenever this changes: on `focus`, or else on the top left corner. */
  readonly opening?: number;
  /** A sketch in the world's units, for the small map that appears when zoomed in. */
  readonly overview?: ReactNode;
  /** Where the pointer is in the world, or `undefined` once it has left. */
  readonly onPoint?: (position: Position | undefined) => void;
  /** A click that was not the end of a drag. */
  readonly onPick?: (position: Position) => void;
  /** Draws in pixels, so that type and strokes keep their size. Memoise on `view`, which changes only with the zoom. */
  readonly children: (view: Viewport) => ReactNode;
}

/** An SVG that fills its parent, and that zooms and pans when its world is too large to read whole. */
export function Zoomable(props: Props) {
  const [ref, size] = useSize();
  return (
    <div ref={ref} className="zoomable">
      {size && <Sized {...props} size={size} />}
    </div>
  );
}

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

type Zoom = ReturnType<typeof useZoom>;

/** Zooming and panning of `svg`, from the whole of `fitted` up to `deepest` times that. */
function useZoom(svg: RefObject<SVGSVGElement | null>, fitted: Viewport, deepest: number, roams = false) {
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

function pointerIn(event: MouseEvent): Position & World {
  const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top, width, height };
}

function Sized(props: Props & { size: Size }) {
  const { label, className, world, framing, focus, opening = 1, overview, onPoint, onPick, children, size } = props;
  const { width, height } = world;
  const svg = useRef<SVGSVGElement>(null);
  const fitted = useMemo(() => fit({ width, height }, size, framing), [width, height, size, framing]);
  const headroom = (framing.largestUnit * size.rem) / Math.min(fitted.scaleX, fitted.scaleY);
  // A figure that is already more than a quarter of its largest size needs no zoom, nor buttons over it.
  const deepest = headroom < 4 ? 1 : headroom;
  const { view, depth, scaleBy, scaleTo, centreOn } = useZoom(svg, fitted, deepest, framing.roams);
  const whole = useExporting();

  const open = useEffectEvent((to: number) => {
    if (to === depth) return;
    scaleTo(to);
    centreOn(focus ?? { x: 0, y: 0 });
  });
  useLayoutEffect(() => open(opening), [opening]);

  const keepInSight = useEffectEvent((position: Position) => {
    if (depth <= 1) return;
    const { x, y } = toPixels(view, position);
    const { left, top, right, bottom } = view.frame;
    const margin = 2 * size.rem;
    if (x < left + margin || x > right - margin || y < top + margin || y > bottom - margin) centreOn(position);
  });
  const [focusX, focusY] = [focus?.x, focus?.y];
  useEffect(() => {
    if (focusX !== undefined && focusY !== undefined) keepInSight({ x: focusX, y: focusY });
  }, [focusX, focusY]);

  function zoomBy(factor: number) {
    const { left, top, right, bottom } = visible(view);
    scaleBy(factor);
    if (focus && focus.x >= left && focus.x <= right && focus.y >= top && focus.y <= bottom) centreOn(focus);
  }

  const button = (label: string, icon: LucideIcon, factor: number, atLimit: boolean) => (
    <IconButton {...{ label, icon }} title={undefined} aria-disabled={atLimit} onClick={() => zoomBy(factor)} />
  );
  return (
    <>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: a click is a shortcut for what the stepper and buttons do */}
      <svg
        ref={svg}
        className={className}
        // Sized in per cent, an SVG has all its text laid out again whenever anything in it changes.
        style={{ width: size.width, height: size.height }}
        role="img"
        aria-label={label}
        data-zoomed={depth > 1}
        onPointerMove={(event) => onPoint?.(toWorld(view, pointerIn(event)))}
        onPointerLeave={() => onPoint?.(undefined)}
        onClick={(event) => onPick?.(toWorld(view, pointerIn(event)))}
      >
        {children(whole ? fitted : view)}
      </svg>
      {deepest > 1 && (
        <div className="zoom-tools" style={{ left: fitted.originX }}>
          {depth > 1 && <Overview {...{ world, view, centreOn, overview }} />}
          <div className="zoom-buttons boxed" title="Or pinch, or hold Ctrl and scroll">
            {button("Zoom in", ZoomIn, BUTTON_FACTOR, depth >= deepest)}
            {button("Zoom out", ZoomOut, 1 / BUTTON_FACTOR, depth <= 1)}
            {button("Show all", Maximize, 1 / deepest, depth <= 1)}
          </div>
        </div>
      )}
    </>
  );
}

/** The small map of the whole world, on which the part in sight can be dragged. */
function Overview({ world, view, centreOn, overview }: Pick<Props & Zoom, "world" | "view" | "centreOn" | "overview">) {
  const { left, top, right, bottom } = visible(view);
  // Drawn true to scale, a deep zoom would be too small to find.
  const width = Math.max(right - left, world.width / 16);
  const height = ((bottom - top) * width) / (right - left);

  function drag(event: PointerEvent) {
    if (event.buttons !== 1) return;
    const pointer = pointerIn(event);
    centreOn({ x: (pointer.x / pointer.width) * world.width, y: (pointer.y / pointer.height) * world.height });
  }
  return (
    <svg
      className="overview boxed"
      viewBox={`0 0 ${world.width} ${world.height}`}
      preserveAspectRatio="none"
      style={{ aspectRatio: (world.width * view.scaleX) / (world.height * view.scaleY) }}
      aria-hidden="true"
      onPointerDown={drag}
      onPointerMove={drag}
    >
      {overview}
      <rect
        className="overview-window"
        x={(left + right - width) / 2}
        y={(top + bottom - height) / 2}
        {...{ width, height }}
      />
    </svg>
  );
}

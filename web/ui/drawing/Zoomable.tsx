import "./figure.css";
import { type LucideIcon, Maximize, ZoomIn, ZoomOut } from "lucide-react";
import type { MouseEvent, PointerEvent, ReactNode } from "react";
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef } from "react";
import { useExporting } from "../export/figures.ts";
import { IconButton } from "../inputs/Button.tsx";
import { type Size, useSize } from "./Drawing.tsx";
import { useZoom, type Zoom } from "./useZoom.ts";
import { type Framing, fit, type Position, toPixels, toWorld, type Viewport, visible, type World } from "./viewport.ts";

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

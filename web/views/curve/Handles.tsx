import { type KeyboardEvent, type MouseEvent, type PointerEvent, useRef } from "react";
import type { HistoryMode } from "../../app/state/location.ts";
import { pointerAt } from "../../figures/points/Cloud.tsx";
import { nearest } from "../../figures/points/fieldSquare.ts";
import { distance, type Panel } from "../../ui/drawing/geometry.ts";
import type { Position } from "../../ui/drawing/viewport.ts";
import { useGesture } from "../../ui/inputs/Field.tsx";

export interface Handle {
  /** For a screen reader. */
  readonly label: string;
  readonly valueText: string;
  /** Where it is among the stops. */
  readonly index: number;
  readonly onMove: (index: number, mode: HistoryMode) => void;
  /** Stops that would be hard to hit exactly, and so draw a drag to them. */
  readonly magnets?: readonly number[];
}

interface Props {
  readonly panel: Panel;
  /** Every place that a handle can take, in the order in which the arrow keys go through them. */
  readonly stops: readonly Position[];
  readonly handles: readonly Handle[];
  /** Stops to a key press. */
  readonly stride?: number;
  /** The stop under the pointer, or `undefined` once it has left. */
  readonly onPoint?: (index: number | undefined) => void;
}

const KEY_STRIDES: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

/** Browsers ignore `touch-action` inside an SVG, and would scroll the page under a finger that drags a handle. */
function holdPageStill(handle: SVGCircleElement): () => void {
  const prevent = (event: Event) => event.preventDefault();
  handle.addEventListener("touchstart", prevent, { passive: false });
  return () => handle.removeEventListener("touchstart", prevent);
}

/** In pixels: a press that strays less is a click. */
const SLOP = 4;

/** Points that can be dragged along a curve or moved by key. Clicks place them in turn. */
export function Handles({ panel, stops, handles, stride = 1, onPoint }: Props) {
  const gesture = useGesture();
  const pressed = useRef<Position>(undefined);
  const dragged = useRef(false);
  const turn = useRef(0);
  const { left, top, width, height, rem } = panel;
  const placeOf = (index: number) => stops[index] ?? { x: left, y: top };

  function drag(handle: Handle, event: PointerEvent<SVGElement>) {
    if (!pressed.current) return;
    const pointer = pointerAt(event);
    dragged.current ||= distance(pointer, pressed.current) > SLOP;
    if (!dragged.current) return;
    const closest = nearest(stops, pointer);
    const magnet = handle.magnets?.find((index) => distance(placeOf(index), placeOf(closest)) < 0.55 * rem);
    if ((magnet ?? closest) !== handle.index) handle.onMove(magnet ?? closest, gesture.mode());
  }

  function press(handle: Handle, event: KeyboardEvent) {
    const strides = KEY_STRIDES[event.key];
    if (strides === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    handle.onMove(Math.max(0, Math.min(stops.length - 1, handle.index + strides * stride)), gesture.mode());
  }

  function place(event: MouseEvent<SVGElement>) {
    const index = turn.current % Math.max(1, handles.length);
    handles[index]?.onMove(nearest(stops, pointerAt(event)), "push");
    turn.current = (index + 1) % Math.max(1, handles.length);
  }

  function release() {
    pressed.current = undefined;
    gesture.end();
  }

  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a click is a shortcut for what the handles do */}
      <rect
        className="catcher"
        fill="none"
        {...{ x: left, y: top, width, height }}
        onClick={place}
        onPointerMove={(event) => onPoint?.(nearest(stops, pointerAt(event)))}
        onPointerLeave={() => onPoint?.(undefined)}
      />
      {handles.map((handle) => (
        <circle
          key={handle.label}
          ref={holdPageStill}
          className="handle"
          cx={placeOf(handle.index).x}
          cy={placeOf(handle.index).y}
          r={0.8 * rem}
          role="slider"
          tabIndex={0}
          aria-label={handle.label}
          aria-valuemin={0}
          aria-valuemax={stops.length - 1}
          aria-valuenow={handle.index}
          aria-valuetext={handle.valueText}
          onPointerDown={(event) => {
            // Without the focus, the arrow keys stay with the stepper.
            event.preventDefault();
            event.currentTarget.setPointerCapture(event.pointerId);
            pressed.current = pointerAt(event);
            dragged.current = false;
          }}
          onClick={(event) => dragged.current || place(event)}
          onPointerMove={(event) => drag(handle, event)}
          onLostPointerCapture={release}
          onKeyDown={(event) => press(handle, event)}
          onBlur={release}
        />
      ))}
    </>
  );
}

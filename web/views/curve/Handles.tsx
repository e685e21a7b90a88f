import { least } from "d3-array";
import { type KeyboardEvent, type MouseEvent, type PointerEvent, useRef } from "react";
import type { Position } from "../../figure/viewport.ts";
import { useGesture } from "../../inputs/useGesture.ts";
import type { HistoryMode } from "../../state/location.ts";
import { distance, nearestIndex, type Panel } from "./layout.ts";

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

function pointerIn({ currentTarget, clientX, clientY }: MouseEvent<SVGElement>): Position {
  const { left = 0, top = 0 } = currentTarget.ownerSVGElement?.getBoundingClientRect() ?? {};
  return { x: clientX - left, y: clientY - top };
}

/** Points that can be dragged along a curve or moved by key. A click elsewhere fetches the nearest of them. */
export function Handles({ panel, stops, handles, stride = 1, onPoint }: Props) {
  const gesture = useGesture();
  const dragging = useRef(false);
  const { left, top, width, height, rem } = panel;
  const placeOf = (index: number) => stops[index] ?? { x: left, y: top };

  function drag(handle: Handle, event: PointerEvent<SVGElement>) {
    if (!dragging.current) return;
    const pointer = pointerIn(event);
    const nearest = nearestIndex(stops, pointer);
    const magnet = handle.magnets?.find((index) => distance(placeOf(index), placeOf(nearest)) < 0.55 * rem);
    if ((magnet ?? nearest) !== handle.index) handle.onMove(magnet ?? nearest, gesture.mode());
  }

  function press(handle: Handle, event: KeyboardEvent) {
    const strides = KEY_STRIDES[event.key];
    if (strides === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    handle.onMove(Math.max(0, Math.min(stops.length - 1, handle.index + strides * stride)), gesture.mode());
  }

  function fetchNearest(event: MouseEvent<SVGElement>) {
    const pointer = pointerIn(event);
    least(handles, ({ index }) => distance(placeOf(index), pointer))?.onMove(nearestIndex(stops, pointer), "push");
  }

  function release() {
    dragging.current = false;
    gesture.end();
  }

  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a click is a shortcut for what the handles do */}
      <rect
        className="catcher"
        fill="none"
        {...{ x: left, y: top, width, height }}
        onClick={fetchNearest}
        onPointerMove={(event) => onPoint?.(nearestIndex(stops, pointerIn(event)))}
        onPointerLeave={() => onPoint?.(undefined)}
      />
      {handles.map((handle) => (
        <circle
          key={handle.label}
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
            dragging.current = true;
          }}
          onPointerMove={(event) => drag(handle, event)}
          onLostPointerCapture={release}
          onKeyDown={(event) => press(handle, event)}
          onBlur={release}
        />
      ))}
    </>
  );
}

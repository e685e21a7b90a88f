import { memo } from "react";
import { dots, pathThrough } from "../../ui/drawing/geometry.ts";
import type { Position, Viewport } from "../../ui/drawing/viewport.ts";
import { detailOf, dodge, hasDigit, inSight, overlayShift, pixelOf, type Walk } from "./layout.ts";

/** Another method's walk on the same grid. */
export interface Overlay {
  readonly label: string;
  readonly walk: Walk;
  /** A CSS colour. */
  readonly colour: string;
}

interface Props {
  readonly view: Viewport;
  readonly overlays: readonly Overlay[];
  /** The main walk's last cell, where its marker first stands. */
  readonly start: Position | undefined;
}

/** Other methods' walks as thin lines with their names. Each is shifted a little, so that none hides another. */
export const Overlays = memo(function Overlays({ view, overlays, start }: Props) {
  const { rem, frame } = view;
  const { unit, digits } = detailOf(view);
  const lines = overlays.map((overlay, index) => {
    const shift = digits ? unit * overlayShift(index, overlays.length) : 0;
    const place = (cell: Position) => {
      const { x, y } = pixelOf(view, cell);
      return { x: x + shift, y: y - shift };
    };
    return { ...overlay, place, cells: inSight(overlay.walk, view) };
  });
  const marker = start && pixelOf(view, start);
  const names = lines.flatMap(({ label, colour, walk, place }) => {
    const end = walk.at(-1);
    if (!end || place(end).y > frame.bottom) return [];
    const { x, y } = place(end);
    const covered = marker && Math.abs(y - marker.y) < 1.8 * rem && x > marker.x - 7 * rem && x < marker.x + 4 * rem;
    const left = covered ? marker.x + 4.6 * rem : x + 0.55 * rem;
    if (left + 6.5 * rem < frame.right && !(covered && digits))
      return [{ label, colour, x: left, y: y + 0.3 * rem, after: true }];
    // With no room to the right of a line, its label goes under its row.
    const under = pixelOf(view, end).y + (digits ? view.scaleY / 2 + rem : 1.4 * rem);
    return [{ label, colour, x: x + 0.3 * rem, y: under < frame.bottom ? under : y - 0.6 * rem, after: false }];
  });
  const dot = Math.max(0.06 * rem, Math.min(0.26 * rem, 0.13 * unit));

  return (
    <g className="overlays">
      {lines.map(({ label, colour, cells, place }) => (
        <g key={label} color={colour}>
          <path className="stroked" d={pathThrough(cells.map(place))} />
          <path fill="currentColor" d={dots(cells.filter(hasDigit).map(place), dot)} />
        </g>
      ))}
      {dodge(names, 7 * rem, rem, frame.bottom - 0.1 * rem).map(({ label, colour, x, y, after }) => (
        <text key={label} className="halo" fill={colour} {...{ x, y }} textAnchor={after ? "start" : "end"}>
          {label}
        </text>
      ))}
    </g>
  );
});

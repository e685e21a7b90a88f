import { memo } from "react";
import { operationShape } from "../../figure/operations.ts";
import type { Position, Viewport } from "../../figure/viewport.ts";
import { detailOf, inSight, pixelOf, polyline } from "./drawing.ts";
import { dodge, hasDigit, type Walk } from "./layout.ts";

/** Another method's walk on the same grid. */
export interface Overlay {
  readonly label: string;
  readonly walk: Walk;
  /** A CSS colour. */
  readonly colour: string;
}

/** Like the lines of a metro map, each is shifted a little, so that those sharing a stretch run side by side. */
export const Overlays = memo(function Overlays({ view, overlays }: { view: Viewport; overlays: readonly Overlay[] }) {
  const { rem, frame } = view;
  const { unit, digits } = detailOf(view);
  const lines = overlays.map((overlay, index) => {
    const shift = digits ? unit * (0.33 + (0.17 * index) / overlays.length) : 0;
    const place = (cell: Position) => {
      const { x, y } = pixelOf(view, cell);
      return { x: x + shift, y: y - shift };
    };
    return { ...overlay, place };
  });
  const ends = lines.flatMap(({ label, colour, walk, place }) =>
    walk.slice(-1).map((top) => ({ label, colour, ...place(top) })),
  );
  const dot = Math.max(0.06 * rem, Math.min(0.26 * rem, 0.13 * unit));

  return (
    <g className="overlays">
      {lines.map(({ label, colour, walk, place }) => {
        const cells = inSight(walk, view);
        const dots = cells.filter(hasDigit).map(place);
        return (
          <g key={label} color={colour} data-overlay={label}>
            <path className="overlay-line" d={polyline(cells.map(place))} />
            <path className="overlay-dots" d={dots.map(({ x, y }) => operationShape.add(x, y, dot)).join("")} />
          </g>
        );
      })}
      {dodge(ends, 7 * rem, rem).map(({ label, colour, x, y }) => {
        const roomAfter = x + 7 * rem < frame.right;
        const below = roomAfter ? 0.3 * rem : y + 1.5 * rem < frame.bottom ? 1.4 * rem : -0.6 * rem;
        return (
          <text
            key={label}
            className="halo"
            fill={colour}
            x={x + (roomAfter ? 0.55 : 0.3) * rem}
            y={y < frame.bottom ? Math.min(y + below, frame.bottom - 0.3 * rem) : y}
            textAnchor={roomAfter ? "start" : "end"}
          >
            {label}
          </text>
        );
      })}
    </g>
  );
});

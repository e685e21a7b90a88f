import type { CSSProperties } from "react";
import type { Position, Viewport } from "../../ui/drawing/viewport.ts";
import { detailOf, pixelOf } from "./drawing.ts";

/** Where a run stands, and what it holds there. */
export interface Standpoint {
  readonly cell: Position;
  readonly text: string;
  /** The cell has no digit yet, so the tag takes the place of the ring. */
  readonly inCell?: boolean;
}

/** A ring with a tag. The cell is a CSS property, so that it glides from step to step but keeps pace with a zoom. */
export function Marker({ view, at: { cell, text, inCell }, rows }: { view: Viewport; at: Standpoint; rows: number }) {
  const { rem, scaleX, scaleY, frame } = view;
  const { radius, unit } = detailOf(view);
  const origin = pixelOf(view, { x: 0, y: 0 });
  const ringY = Math.max(radius + 0.25 * rem, 0.4 * rem);
  const ringX = ringY + (rows - 1) * 0.66 * radius;
  const width = (0.52 * text.length + 0.9) * rem;
  // The walk never comes back down or right of itself, so a tag is clear of it up to the right, or down to the left.
  const { x, y } = pixelOf(view, cell);
  const fitsRight = x + ringX + width < frame.right;
  const beside = fitsRight ? 0.8 * ringX + 0.15 * rem : -ringX - 0.3 * rem - width;
  const left = inCell ? -width / 2 : beside;
  const top = !inCell && fitsRight && y - 1.9 * rem > 0 ? -0.7 * ringY - 1.25 * rem : -0.7 * rem;
  const style = {
    "--cell-x": cell.x,
    "--cell-y": cell.y,
    translate: `calc(${origin.x}px + var(--cell-x) * ${scaleX}px) calc(${origin.y}px + var(--cell-y) * ${scaleY}px)`,
  } as CSSProperties;

  return (
    <g className="marker" style={style} data-cell={`${cell.x},${cell.y}`} data-glides={unit > 2 * rem}>
      {!inCell && (
        <rect className="marker-ring" x={-ringX} y={-ringY} width={2 * ringX} height={2 * ringY} rx={ringY} />
      )}
      <rect x={left} y={top} width={width} height={1.4 * rem} rx={0.3 * rem} />
      <text x={left + width / 2} y={top + 0.7 * rem}>
        {text}
      </text>
    </g>
  );
}

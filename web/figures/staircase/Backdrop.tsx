import { memo, useMemo } from "react";
import { type Position, toPixels, type Viewport, type World } from "../../ui/drawing/viewport.ts";
import { detailOf, inSight, pixelOf, polyline } from "./drawing.ts";
import { detours, hasDigit, type Walk } from "./layout.ts";

export function CellBox({ view, cell, className }: { view: Viewport; cell: Position; className: string }) {
  const { x, y } = toPixels(view, cell);
  return <rect className={className} x={x} y={y} width={view.scaleX} height={view.scaleY} />;
}

interface Props {
  readonly view: Viewport;
  readonly walk: Walk;
  readonly window: World | undefined;
}

/** What lies under the walk: its shaded cells, each digit's window, and the route that goes up before left. */
export const Backdrop = memo(function Backdrop({ view, walk, window }: Props) {
  const routes = useMemo(() => detours(walk), [walk]);
  const { digits, radius, ornaments } = detailOf(view);
  const cells = inSight(walk, view);
  if (!digits) return <path className="band" d={polyline(cells.map((cell) => pixelOf(view, cell)))} />;

  // The top digit has nothing after it for a window to clear.
  const windowed = cells.filter((cell) => hasDigit(cell) && cell !== walk.at(-1));
  const pad = 1.25 * radius;
  const corner = routes.at(-1)?.[1];

  return (
    <g>
      {!window && cells.map((cell) => <CellBox key={cell.column} className="tread" view={view} cell={cell} />)}
      {window &&
        windowed.map((cell) => {
          const { x, y } = pixelOf(view, cell);
          const [width, height] = [window.width * view.scaleX + 2 * pad, window.height * view.scaleY + 2 * pad];
          return (
            <g key={cell.column}>
              <rect className="window" x={x - pad} y={y - pad} {...{ width, height }} rx={pad} />
              {ornaments && window.height > 0 && width > 11 * view.rem && (
                <text className="window-name" x={x - 0.3 * pad} y={y + height - pad - 0.5 * view.rem}>
                  next digit: {window.width} across, {window.height} down
                </text>
              )}
            </g>
          );
        })}
      <path className="detour" d={routes.map((route) => polyline(route.map((cell) => pixelOf(view, cell)))).join("")} />
      {corner && ornaments && (
        <text
          className="aside halo"
          x={pixelOf(view, corner).x - 0.4 * view.scaleX}
          y={pixelOf(view, corner).y - 0.5 * view.rem}
        >
          or up first, as the paper draws it: the same point and cost
        </text>
      )}
    </g>
  );
});

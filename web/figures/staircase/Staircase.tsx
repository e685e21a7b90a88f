import "./staircase.css";
import { type ReactNode, useId, useMemo } from "react";
import type { Framing, Position, Viewport, World } from "../../ui/drawing/viewport.ts";
import { Zoomable } from "../../ui/drawing/Zoomable.tsx";
import { useTextExport } from "../../ui/export/textExports.tsx";
import { tikzExport } from "../../ui/export/tikz.ts";
import { type Subject, useHovered, useSetHovered } from "../../ui/run/hover.tsx";
import { Backdrop, CellBox } from "./Backdrop.tsx";
import { polyline } from "./drawing.ts";
import { Axes, CellValues, GridLines } from "./Grid.tsx";
import { type Cell, cellAt, centre, gridFor, type Walk } from "./layout.ts";
import { Marker, type Standpoint } from "./Marker.tsx";
import { type Overlay, Overlays } from "./Overlays.tsx";
import type { Progress } from "./progress.ts";
import { staircaseTikz } from "./tikz.ts";
import { WalkLayer } from "./WalkLayer.tsx";

const FRAMING: Framing = {
  inset: { left: 2.7, top: 1.7, right: 1, bottom: 0.5 },
  largestUnit: 5.5,
  stretch: [1.7, 1.4],
};
const NO_OVERLAYS: readonly Overlay[] = [];

export interface StaircaseProps {
  readonly label: string;
  readonly walk: Walk;
  /** Of the walk's method, for the key of an export. */
  readonly name?: string | undefined;
  readonly progress: Progress;
  readonly standpoint?: Standpoint | undefined;
  readonly overlays?: readonly Overlay[];
  readonly window?: World | undefined;
  /** A cell that the grid must hold even if no walk comes to it. */
  readonly reach?: Position;
  /** The narrowest grid, in cells. */
  readonly leastWidth?: number;
  /** What pointing at a cell should mark in other panes. */
  readonly subjectOf?: (cell: Cell) => Subject;
  readonly onPick?: (cell: Cell) => void;
  /** Drawn on top. */
  readonly children?: (view: Viewport) => ReactNode;
}

/** Powers of 2 across and powers of 3 down, with a chain's walk on them. It fills its parent. */
export function Staircase(props: StaircaseProps) {
  const {
    label,
    walk,
    name,
    progress,
    standpoint,
    overlays = NO_OVERLAYS,
    window,
    reach,
    leastWidth,
    subjectOf,
    onPick,
    children,
  } = props;
  const hovered = useHovered();
  const setHovered = useSetHovered();
  const clip = useId();
  const { width, height } = gridFor(
    [reach, walk.at(-1), ...overlays.map((overlay) => overlay.walk.at(-1))],
    leastWidth,
  );
  const grid = useMemo(() => ({ width, height }), [width, height]);
  const overview = useMemo(() => <path className="overview-walk" d={polyline(walk.map(centre))} />, [walk]);
  const hoveredCell = hovered?.column === undefined ? undefined : walk[hovered.column];
  useTextExport(
    tikzExport("The staircase, for LaTeX", () =>
      staircaseTikz({ walk, name, grid, overlays, window, direction: progress.direction }),
    ),
  );

  function point(position: Position | undefined) {
    const cell = position && cellAt(walk, position);
    if (cell !== hoveredCell) setHovered(cell && (subjectOf?.(cell) ?? { column: cell.column }));
  }

  function pick(position: Position) {
    const cell = cellAt(walk, position);
    if (cell) onPick?.(cell);
  }

  return (
    <Zoomable
      className="staircase"
      {...{ label, overview }}
      world={grid}
      framing={FRAMING}
      focus={standpoint && centre(standpoint.cell)}
      onPoint={point}
      onPick={pick}
    >
      {(view) => (
        <>
          <clipPath id={clip}>
            <rect
              x={view.frame.left - 0.3 * view.rem}
              y={view.frame.top - 0.3 * view.rem}
              width={view.width}
              height={view.height}
            />
          </clipPath>
          <g clipPath={`url(#${clip})`}>
            <GridLines {...{ view, grid }} />
            <Backdrop {...{ view, walk, window }} />
            {hoveredCell && <CellBox className="hovered-cell" view={view} cell={hoveredCell} />}

            <CellValues {...{ view, grid, walk }} />
            <Overlays {...{ view, overlays }} start={walk.at(-1)} />
            <WalkLayer {...{ view, walk, progress }} stressed={hoveredCell ? undefined : hovered?.operations} />
          </g>
          <Axes {...{ view, grid }} />
          {children?.(view)}
          {standpoint && <Marker view={view} at={standpoint} rows={walk[0]?.digits.length ?? 1} />}
        </>
      )}
    </Zoomable>
  );
}

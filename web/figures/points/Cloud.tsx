// The points of a curve as clouds of dots, one for each of its models, with some points marked and named.
import "./points.css";
import { transpose } from "d3-array";
import { type MouseEvent, memo, type ReactNode, useCallback, useMemo, useState } from "react";
import type { Coordinates, Curve, Field, Point } from "scalarscope";
import { distance, linkPath, rectangle } from "../../ui/drawing/geometry.ts";
import type { Position } from "../../ui/drawing/viewport.ts";
import { SvgLabel, SvgRich } from "../../ui/text/SvgRich.tsx";
import { nearest, placeIn, pointsToDraw, type Square } from "./fieldSquare.ts";

const LEFT_OF = { dx: "-0.5em", dy: "0.3em", textAnchor: "end" } as const;
const OVER = { dx: "0.15em", dy: "-0.55em", textAnchor: "middle" } as const;
const UNDER = { dx: "0.15em", dy: "1.1em", textAnchor: "middle" } as const;

/** Where the pointer is, in the pixels of the SVG that it is over. */
export function pointerAt({ clientX, clientY, currentTarget }: MouseEvent<SVGElement>): Position {
  const { left = 0, top = 0 } = currentTarget.ownerSVGElement?.getBoundingClientRect() ?? {};
  return { x: clientX - left, y: clientY - top };
}

interface CloudProps {
  readonly square: Square;
  readonly points: readonly Coordinates[];
  readonly field: Field;
  /** Takes the index of the point nearest to the pointer, or `undefined` once it has left. */
  readonly onPoint: (index: number | undefined) => void;
  /** Without it, the cloud ignores the pointer. */
  readonly onPick: ((index: number) => void) | undefined;
}

const Cloud = memo(function Cloud({ square, points, field, onPoint, onPick }: CloudProps) {
  const { x, y, side } = square;
  const dots = points.map((point) => placeIn(square, point, field));
  const margin = 0.08 * side;
  // At the top the ∞ goes beside or under its dot, since the square's equation is above.
  const signOffset = (dot: Position) => (dot.y > y ? OVER : dot.x < x + side ? LEFT_OF : UNDER);
  return (
    <g>
      <rect className="cloud-frame" x={x} y={y} width={side} height={side} />
      <path
        className="cloud-dots stroked muted"
        strokeWidth={Math.max(2, side / (points.length > 300 ? 90 : 56))}
        d={dots.map((dot) => `M${dot.x.toFixed(1)},${dot.y.toFixed(1)}h0`).join("")}
      />
      {dots
        .filter((_, index) => points[index]?.[2] === 0n)
        .map((dot) => (
          <text key={`${dot.x},${dot.y}`} className="aside" {...dot} {...signOffset(dot)}>
            ∞
          </text>
        ))}
      {onPick && (
        // biome-ignore lint/a11y/noStaticElementInteractions: a click is a shortcut for typing the point
        <path
          className="pointer-target"
          d={rectangle(x - margin, y - margin, side + 2 * margin, side + 2 * margin)}
          onPointerMove={(event) => onPoint(nearest(dots, pointerAt(event)))}
          onPointerLeave={() => onPoint(undefined)}
          onClick={(event) => onPick(nearest(dots, pointerAt(event)))}
        />
      )}
    </g>
  );
});

export interface MarkStyle {
  /** As `SvgRich` reads it. */
  readonly label: string;
  /** One of the theme's series, or 0 for ink. */
  readonly series: 0 | 1 | 2 | 4;
  readonly hollow?: boolean;
}

interface MarkProps extends MarkStyle {
  readonly at: Position;
  readonly rem: number;
  readonly side?: "left" | "right";
}

/** One point, picked out and named. */
export function CloudMark({ at, rem, label, series, hollow = false, side = "right" }: MarkProps) {
  const left = side === "left";
  return (
    <g className="cloud-mark" data-series={series} data-hollow={hollow}>
      <circle cx={at.x} cy={at.y} r={(hollow ? 0.28 : 0.38) * rem} />
      <SvgLabel x={at.x + (left ? -0.55 : 0.55) * rem} y={at.y + 0.3 * rem} textAnchor={left ? "end" : "start"}>
        {label}
      </SvgLabel>
    </g>
  );
}

export interface Mark extends MarkStyle {
  readonly point: Point;
}

/** The side of a dot on which its name stays inside the square; or the other, if a dot in `named` is in the same place. */
function labelSide(at: Position, { x, side }: Square, named: readonly Position[]): "left" | "right" {
  const crowded = named.some((other) => distance(other, at) < 0.04 * side);
  return at.x > x + 0.7 * side === crowded ? "right" : "left";
}

interface Placement {
  readonly squares: readonly Square[];
  /** The coordinates of a point in each square. */
  readonly imagesOf: (point: Point) => readonly Coordinates[];
}

interface MarksProps extends Placement {
  readonly marks: readonly Mark[];
  readonly rem: number;
}

/** Each mark in each square, with a line from one image to the next. */
export function CloudMarks({ squares, imagesOf, marks, rem }: MarksProps) {
  const stacked = squares[0]?.x === squares[1]?.x;
  const placed = marks.map(({ point }) => {
    const images = imagesOf(point);
    return squares.map((square, index) => placeIn(square, images[index] ?? point.coordinates, point.curve.field));
  });
  return marks.map(({ point, ...style }, order) =>
    squares.map((square, index) => {
      const [at = square, next] = placed[order]?.slice(index) ?? [];
      const named = placed.slice(0, order).flatMap((places) => places[index] ?? []);
      return (
        <g key={`${style.series}${style.label} ${square.x},${square.y}`} data-series={style.series}>
          {next && !point.isIdentity && <path className="cloud-link" d={linkPath(at, next, stacked)} />}
          <CloudMark {...style} {...{ at, rem }} side={labelSide(at, square, named)} />
        </g>
      );
    }),
  );
}

interface CloudsProps extends Placement {
  readonly curve: Curve;
  readonly onPick?: (point: Point) => void;
  /** Draws over the clouds, given the point under the pointer. */
  readonly children?: (pointed: Point | undefined) => ReactNode;
}

/** A curve's points in each square. With memoised props, the dots are drawn only once. */
export function Clouds({ curve, squares, imagesOf, onPick, children }: CloudsProps) {
  const points = useMemo(() => pointsToDraw(curve), [curve]);
  const clouds = useMemo(() => transpose<Coordinates>(points.map((point) => imagesOf(point))), [points, imagesOf]);
  const [pointed, setPointed] = useState<number>();
  const pick = useCallback((index: number) => points[index] && onPick?.(points[index]), [points, onPick]);
  return (
    <>
      {squares.map((square, index) => (
        <Cloud
          key={`${square.x},${square.y}`}
          square={square}
          points={clouds[index] ?? []}
          field={curve.field}
          onPoint={setPointed}
          onPick={onPick && pick}
        />
      ))}
      {children?.(points[pointed ?? -1])}
    </>
  );
}

interface HeadingProps {
  readonly square: Square;
  readonly rem: number;
  readonly title: string;
  readonly equation: string;
  readonly foot: string;
}

/** The words around one of `twoSquares`. */
export function SquareHeading({ square: { x, y, side }, rem, title, equation, foot }: HeadingProps) {
  return (
    <g textAnchor="middle" transform={`translate(${x + side / 2} ${y})`}>
      <text className="title" y={-2.5 * rem}>
        <SvgRich>{title}</SvgRich>
      </text>
      <text y={-1.3 * rem}>
        <SvgRich>{equation}</SvgRich>
      </text>
      <text className="value foot" y={side + 1.25 * rem}>
        {foot}
      </text>
    </g>
  );
}

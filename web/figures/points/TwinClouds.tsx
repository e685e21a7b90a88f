import { useCallback, useMemo, useState } from "react";
import type { Curve, Point } from "scalarscope";
import { Drawing } from "../../ui/drawing/Drawing.tsx";
import type { Size } from "../../ui/drawing/useSize.ts";
import { Cloud, CloudMark, inward, type MarkStyle, SquareHeading } from "./Cloud.tsx";
import { coordinatesText, isNarrow, linkPath, placeIn, pointsToDraw, twoSquares } from "./fieldSquare.ts";

export interface Twin {
  readonly curve: Curve;
  readonly title: string;
  readonly equation: string;
}

export interface Mark extends MarkStyle {
  readonly point: Point;
}

interface Props {
  /** Two models of one curve. Memoise it. */
  readonly twins: readonly [Twin, Twin];
  /** The coordinates of the first are written out, until the pointer chooses another. */
  readonly marks: readonly Mark[];
  readonly onPick: (point: Point) => void;
}

function Contents({ twins, marks, onPick, size }: Props & { size: Size }) {
  const { rem } = size;
  const { field } = twins[0].curve;
  const points = useMemo(() => pointsToDraw(twins[0].curve), [twins]);
  const clouds = useMemo(() => twins.map(({ curve }) => points.map((P) => P.to(curve).coordinates)), [twins, points]);
  const squares = useMemo(() => twoSquares(size), [size]);
  const [pointed, setPointed] = useState<number>();
  const pick = useCallback((index: number) => points[index] && onPick(points[index]), [points, onPick]);

  const hovered = points[pointed ?? -1];
  const shown: readonly Mark[] = hovered ? [...marks, { point: hovered, label: "", series: 0 }] : marks;
  const told = hovered ?? marks[0]?.point;
  const placed = shown.map((mark) => {
    const at = (side: 0 | 1) => placeIn(squares[side], mark.point.to(twins[side].curve).coordinates, field);
    return { ...mark, ends: [at(0), at(1)] as const };
  });
  const sides = [0, 1] as const;
  return (
    <>
      {sides.map((side) => (
        <g key={side} data-twin={side}>
          <Cloud square={squares[side]} points={clouds[side] ?? []} field={field} onPoint={setPointed} onPick={pick} />
          <SquareHeading
            {...twins[side]}
            square={squares[side]}
            rem={rem}
            foot={told ? coordinatesText(told.to(twins[side].curve).coordinates, field) : ""}
          />
        </g>
      ))}
      {placed.map(({ point, ends, ...style }, index) => {
        return (
          <g key={`${style.series}${style.label}`} data-series={style.series}>
            {!point.isIdentity && <path className="cloud-link" d={linkPath(...ends, isNarrow(size))} />}
            {sides.map((side) => (
              <CloudMark
                key={side}
                {...style}
                at={ends[side]}
                rem={rem}
                side={inward(
                  ends[side],
                  squares[side],
                  placed.slice(0, index).map((other) => other.ends[side]),
                )}
              />
            ))}
          </g>
        );
      })}
    </>
  );
}

/** The same points in two models of a curve, with a thread from any point to its image. */
export const TwinClouds = (props: Props) => (
  <Drawing
    className="twin-clouds"
    label={`The points of the ${props.twins.map(({ title }) => title).join(" and of the ")}`}
  >
    {(size) => <Contents {...props} size={size} />}
  </Drawing>
);

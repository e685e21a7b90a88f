import { useCallback, useMemo, useState } from "react";
import type { Point } from "scalarscope";
import { Cloud, CloudMark, inward, pointerAt, SquareHeading } from "../../figures/points/Cloud.tsx";
import {
  coordinatesText,
  isDrawnWhole,
  nearest,
  placeIn,
  pointsToDraw,
  type Square,
  twoSquares,
} from "../../figures/points/fieldSquare.ts";
import { decimal } from "../../model/format.ts";
import { curveWords } from "../../model/modelRecords.ts";
import { Drawing } from "../../ui/drawing/Drawing.tsx";
import type { Position } from "../../ui/drawing/viewport.ts";
import { SvgRich } from "../../ui/text/SvgRich.tsx";
import { ORBIT, permute } from "./orbit.ts";
import { project, realOval, type Triple } from "./realCurve.ts";

const CORNERS: readonly { name: string; at: Triple }[] = [
  { name: "x", at: [1, 0, 0] },
  { name: "y", at: [0, 1, 0] },
  { name: "z", at: [0, 0, 1] },
];
/** Where P starts on the oval, off every mirror. */
const START = 22;

const polyline = (points: readonly Position[]) => points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

interface Panel {
  readonly square: Square;
  readonly rem: number;
}

/** The oval, inside the triangle whose corners are the three coordinates. */
function Real({ square, rem, shape }: Panel & { shape: number }) {
  const { x, y, side } = square;
  const oval = useMemo(() => realOval(shape), [shape]);
  const [index, setIndex] = useState(START);
  const centre = { x: x + side / 2, y: y + 0.64 * side };
  const place = (point: Triple): Position => {
    const flat = project(point);
    return { x: centre.x + 0.55 * side * flat.x, y: centre.y + 0.55 * side * flat.y };
  };
  const dots = oval.map(place);
  const P = oval[index] ?? [0, 0, 1];
  return (
    <g className="real">
      <SquareHeading
        {...{ square, rem }}
        title="Over the real numbers"
        equation={`$x^3 + y^3 + z^3 = ${shape}xyz$`}
        foot={`(${P.map((value) => decimal(value, 2)).join(" : ")})`}
      />
      <polygon className="cloud-frame" points={polyline(CORNERS.map(({ at }) => place(at)))} />
      {CORNERS.map(({ name, at }) => {
        const [corner, opposite] = [place(at), place([0.5 - at[0] / 2, 0.5 - at[1] / 2, 0.5 - at[2] / 2])];
        return (
          <g key={name}>
            <polyline className="mirror" points={polyline([corner, opposite])} />
            <text x={corner.x + (name === "x" ? -0.8 : 0.4) * rem} y={corner.y + 0.2 * rem}>
              <SvgRich>{`$${name}$`}</SvgRich>
            </text>
          </g>
        );
      })}
      {[ORBIT.slice(0, 3), ORBIT.slice(3)].map((turns) => (
        <polygon
          key={turns[0]?.label}
          className="cloud-link"
          data-series={turns[0]?.series}
          points={polyline(turns.map(({ order }) => place(permute(P, order))))}
        />
      ))}
      <polyline className="oval" points={polyline(dots)} />
      {ORBIT.map(({ order, ...style }) => {
        const at = place(permute(P, order));
        return <CloudMark key={style.label} {...style} at={at} rem={rem} side={at.x < centre.x ? "left" : "right"} />;
      })}
      <rect
        className="cloud-target"
        x={x}
        y={y}
        width={side}
        height={side}
        onPointerMove={(event) => setIndex(nearest(dots, pointerAt(event)))}
      />
    </g>
  );
}

interface Props {
  readonly P: Point;
  readonly shape: number;
  readonly onPick: (point: Point) => void;
}

function Finite({ square, rem, P, onPick }: Panel & Omit<Props, "shape">) {
  const { curve } = P;
  const { field } = curve;
  const { x, y, side } = square;
  const points = useMemo(() => pointsToDraw(curve), [curve]);
  const coordinates = useMemo(() => points.map((point) => point.coordinates), [points]);
  const [pointed, setPointed] = useState<number>();
  const pick = useCallback((index: number) => points[index] && onPick(points[index]), [points, onPick]);
  const shown = points[pointed ?? -1] ?? P;
  const images = ORBIT.map((image) => ({
    ...image,
    at: placeIn(square, curve.point(...permute(shown.coordinates, image.order)).coordinates, field),
  }));
  return (
    <g className="finite">
      <SquareHeading
        {...{ square, rem }}
        title={
          isDrawnWhole(field)
            ? `Over the field: all ${decimal(points.length)} points`
            : "Over the field: a few of the points"
        }
        equation={curveWords(curve)}
        foot={coordinatesText(shown.coordinates, field)}
      />
      <Cloud square={square} points={coordinates} field={field} onPoint={setPointed} onPick={pick} />
      <path className="mirror" d={`M${x},${y + side}l${side},${-side}`} />
      {images.map(({ order, ...mark }, index) => (
        <CloudMark
          key={mark.label}
          {...mark}
          rem={rem}
          side={inward(
            mark.at,
            square,
            images.slice(0, index).map(({ at }) => at),
          )}
        />
      ))}
    </g>
  );
}

/** The thing to see: shuffle a point's coordinates in any of six ways, and it is still on the curve. */
export const Symmetry = ({ P, shape, onPick }: Props) => (
  <Drawing
    className="hessian"
    label="A Hessian curve over the reals and over its field, with the six orders of a point's coordinates"
  >
    {(size) => {
      const [first, second] = twoSquares(size);
      return (
        <>
          <Real square={first} rem={size.rem} shape={shape} />
          <Finite square={second} rem={size.rem} {...{ P, onPick }} />
        </>
      );
    }}
  </Drawing>
);

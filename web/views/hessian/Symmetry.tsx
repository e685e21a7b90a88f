import { groups } from "d3-array";
import { type MouseEvent, useMemo, useState } from "react";
import type { Point } from "scalarscope";
import { CloudMark, CloudMarks, Clouds, pointerAt, SquareHeading } from "../../figures/points/Cloud.tsx";
import {
  coordinatesText,
  drawnPointsText,
  nearest,
  type Square,
  twoSquares,
} from "../../figures/points/fieldSquare.ts";
import { decimal } from "../../model/format.ts";
import { curveWords } from "../../model/modelRecords.ts";
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { Drawing } from "../../ui/drawing/Drawing.tsx";
import { pathThrough } from "../../ui/drawing/geometry.ts";
import type { Position } from "../../ui/drawing/viewport.ts";
import { LongPoint } from "../../ui/text/LongNumber.tsx";
import { SvgRich } from "../../ui/text/SvgRich.tsx";
import { Rich, Tex } from "../../ui/text/Tex.tsx";
import { ORBIT, permute, project, realOval, type Triple } from "./symmetryLayout.ts";

const CORNERS: readonly { name: string; at: Triple }[] = [
  { name: "x", at: [1, 0, 0] },
  { name: "y", at: [0, 1, 0] },
  { name: "z", at: [0, 0, 1] },
];
/** Where P starts on the oval, off every mirror. */
const START = 22;

interface SquareProps {
  readonly square: Square;
  readonly rem: number;
}

/** The oval, inside the triangle whose corners are the three coordinates. */
function RealCurve({ square, rem, shape }: SquareProps & { shape: number }) {
  const { x, y, side } = square;
  const oval = useMemo(() => realOval(shape), [shape]);
  const [index, setIndex] = useState(START);
  const centre = { x: x + side / 2, y: y + 0.64 * side };
  const place = (point: Triple): Position => {
    const flat = project(point);
    return { x: centre.x + 0.55 * side * flat.x, y: centre.y + 0.55 * side * flat.y };
  };
  const triangle = (corners: readonly Triple[]) => `${pathThrough(corners.map(place))}Z`;
  const dots = oval.map(place);
  const follow = (event: MouseEvent<SVGElement>) => setIndex(nearest(dots, pointerAt(event)));
  const P = oval[index] ?? [0, 0, 1];
  const imageOf = ({ order }: (typeof ORBIT)[number]) => permute(P, order);
  return (
    <g>
      <SquareHeading
        {...{ square, rem }}
        title="Over the real numbers"
        equation={`$x^3 + y^3 + z^3 = ${shape}xyz$`}
        foot={`(${P.map((value) => decimal(value, 2)).join(" : ")})`}
      />
      <path className="cloud-frame" d={triangle(CORNERS.map(({ at }) => at))} />
      {CORNERS.map(({ name, at }) => {
        const [corner, opposite] = [place(at), place([0.5 - at[0] / 2, 0.5 - at[1] / 2, 0.5 - at[2] / 2])];
        return (
          <g key={name}>
            <path className="mirror" d={pathThrough([corner, opposite])} />
            <text x={corner.x + (name === "x" ? -0.8 : 0.4) * rem} y={corner.y + 0.2 * rem}>
              <SvgRich>{`$${name}$`}</SvgRich>
            </text>
          </g>
        );
      })}
      {groups(ORBIT, ({ series }) => series).map(([series, turns]) => (
        <path key={series} className="cloud-link" data-series={series} d={triangle(turns.map(imageOf))} />
      ))}
      <path className="oval stroked" d={pathThrough(dots)} />
      {ORBIT.map(({ order, ...style }) => {
        const at = place(permute(P, order));
        return <CloudMark key={style.label} {...style} at={at} rem={rem} side={at.x < centre.x ? "left" : "right"} />;
      })}
      <rect className="pointer-target" {...{ x, y }} width={side} height={side} onPointerMove={follow} />
    </g>
  );
}

interface Props {
  readonly P: Point;
  readonly shape: number;
  readonly onPick: (point: Point) => void;
}

/** A point with its coordinates in each of the six orders. */
const orbitOf = ({ curve, coordinates }: Point) =>
  ORBIT.map((image) => ({ ...image, point: curve.point(...permute(coordinates, image.order)) }));

const imagesOf = (point: Point) => [point.coordinates];

/** The curve over its field, with the orbit of P or of the point under the pointer. */
function FiniteCurve({ square, rem, P, onPick }: SquareProps & Omit<Props, "shape">) {
  const { curve } = P;
  const { x, y, side } = square;
  const squares = [square];
  return (
    <Clouds {...{ curve, squares, imagesOf, onPick }}>
      {(shown = P) => (
        <>
          <SquareHeading
            {...{ square, rem }}
            title={`Over the field: ${drawnPointsText(curve).toLowerCase()}`}
            equation={curveWords(curve)}
            foot={coordinatesText(shown.coordinates, curve.field)}
          />
          <path className="mirror" d={`M${x},${y + side}l${side},${-side}`} />
          <CloudMarks {...{ squares, imagesOf, rem }} marks={orbitOf(shown)} />
        </>
      )}
    </Clouds>
  );
}

/** The curve over the reals and over its field. On both, a point stays on the curve in any order of its coordinates. */
export const Symmetry = ({ P, shape, onPick }: Props) => (
  <Drawing
    className="hessian"
    label="A Hessian curve over the reals and over its field, with the six orders of a point's coordinates"
  >
    {(size) => {
      const [first, second] = twoSquares(size);
      return (
        <>
          <RealCurve square={first} rem={size.rem} shape={shape} />
          <FiniteCurve square={second} rem={size.rem} {...{ P, onPick }} />
        </>
      );
    }}
  </Drawing>
);

/** The text equivalent of `Symmetry`. */
export const OrbitTable = ({ P }: { P: Point }) => (
  <DataTable
    caption="The six orders of the coordinates of P"
    rows={orbitOf(P)}
    columns={[
      { head: "Point", cell: ({ label }) => <Rich>{label}</Rich> },
      { head: "Coordinates", cell: ({ order }) => <Tex>{permute(["x", "y", "z"], order).join("{:}")}</Tex> },
      { head: "In the field", cell: ({ point }) => <LongPoint point={point} most={9} />, numeric: true },
    ]}
  />
);

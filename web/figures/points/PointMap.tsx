// The points of a curve in two of its models, and the map between them.
import { useCallback, useMemo } from "react";
import type { Curve, Point } from "scalarscope";
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { Drawing, type Size } from "../../ui/drawing/Drawing.tsx";
import { LongPoint } from "../../ui/text/LongNumber.tsx";
import { CloudMarks, Clouds, type Mark, SquareHeading } from "./Cloud.tsx";
import { coordinatesText, pointsToDraw, twoSquares } from "./fieldSquare.ts";

interface DrawnModel {
  readonly curve: Curve;
  readonly title: string;
  readonly equation: string;
}

export type DrawnModels = readonly [DrawnModel, DrawnModel];

interface Props {
  /** Memoise it. */
  readonly models: DrawnModels;
  /** The coordinates of the first are written out, until the pointer chooses another point. */
  readonly marks: readonly Mark[];
  readonly onPick: (point: Point) => void;
}

function Contents({ models, marks, onPick, size }: Props & { size: Size }) {
  const { rem } = size;
  const { curve } = models[0];
  const squares = useMemo(() => twoSquares(size), [size]);
  const imagesOf = useCallback((point: Point) => models.map(({ curve }) => point.to(curve).coordinates), [models]);
  return (
    <Clouds {...{ curve, squares, imagesOf, onPick }}>
      {(pointed) => {
        const written = imagesOf(pointed ?? marks[0]?.point ?? curve.G).map((at) => coordinatesText(at, curve.field));
        const shown: readonly Mark[] = pointed ? [...marks, { point: pointed, label: "", series: 0 }] : marks;
        return (
          <>
            {([0, 1] as const).map((side) => (
              <SquareHeading key={side} {...models[side]} square={squares[side]} rem={rem} foot={written[side] ?? ""} />
            ))}
            <CloudMarks {...{ squares, imagesOf, rem }} marks={shown} />
          </>
        );
      }}
    </Clouds>
  );
}

/** The two models side by side, with a line from any point to its image. */
export const PointMap = (props: Props) => (
  <Drawing
    className="point-map"
    label={`The points of the ${props.models.map(({ title }) => title).join(" and of the ")}`}
  >
    {(size) => <Contents {...props} size={size} />}
  </Drawing>
);

/** The text equivalent of `PointMap`. */
export function PointMapTable({ models }: Pick<Props, "models">) {
  const points = useMemo(() => pointsToDraw(models[0].curve), [models]);
  const columns = models.map(({ curve, title }) => ({
    head: title,
    cell: (point: Point) => <LongPoint point={point.to(curve)} most={21} />,
  }));
  return <DataTable caption="Each point that is drawn, and its image" rows={points} columns={columns} />;
}

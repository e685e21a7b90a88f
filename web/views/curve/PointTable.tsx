import { memo } from "react";
import type { Point } from "scalarscope";
import { pointsOf } from "../../figures/points/plane.ts";
import { pointText } from "../../model/input/point.ts";
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { Unfold } from "../../ui/page/Section.tsx";
import { Multiple } from "../../ui/run/PointValue.tsx";
import { cycleOf } from "./hops.ts";

function Rows({ P }: { P: Point }) {
  const multiples = new Map(cycleOf(P).points.map((point, index) => [pointText(point), BigInt(index)]));
  return (
    <DataTable
      caption="Every point of the curve"
      rows={pointsOf(P.curve)}
      columns={[
        { head: "Point", cell: pointText },
        { head: "Mirror image", cell: (point) => pointText(point.negate()) },
        { head: "Double", cell: (point) => pointText(point.double()) },
        {
          head: "As a multiple of P",
          cell(point) {
            const multiple = multiples.get(pointText(point));
            return multiple === undefined ? "none" : <Multiple of={{ multiple, tau: 0n }} />;
          },
        },
      ]}
    />
  );
}

export const PointTable = memo(function PointTable({ P }: { P: Point }) {
  const { length } = pointsOf(P.curve);
  if (length === 0) return null;
  return (
    <Unfold summary={`All ${length} points as a table`}>
      <Rows P={P} />
    </Unfold>
  );
});

import { useMemo } from "react";
import type { Point } from "scalarscope";
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { LongPoint } from "../../ui/text/LongNumber.tsx";
import { pointsToDraw } from "./fieldSquare.ts";
import type { Twin } from "./TwinClouds.tsx";

/** The text equivalent of `TwinClouds`. */
export function TwinTable({ twins }: { twins: readonly [Twin, Twin] }) {
  const points = useMemo(() => pointsToDraw(twins[0].curve), [twins]);
  const columns = twins.map(({ curve, title }) => ({
    head: title,
    cell: (point: Point) => <LongPoint point={point.to(curve)} most={21} />,
  }));
  return <DataTable caption="Each point that is drawn, and its image" rows={points} columns={columns} />;
}

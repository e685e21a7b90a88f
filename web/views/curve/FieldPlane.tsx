import { memo, type ReactNode, useMemo, useState } from "react";
import type { Curve, Point } from "scalarscope";
import type { HistoryMode } from "../../app/state/location.ts";
import { fieldSize, identitySeat, pixelOf, pointsOf } from "../../figures/points/plane.ts";
import { elementText } from "../../model/format.ts";
import { pointText } from "../../model/input/point.ts";
import { curveWords } from "../../model/modelRecords.ts";
import { dots, type Panel, pathThrough, within } from "../../ui/drawing/geometry.ts";
import { SvgLabel, SvgRich } from "../../ui/text/SvgRich.tsx";
import { Handles } from "./Handles.tsx";
import { Title } from "./parts.tsx";

const useStops = (panel: Panel, curve: Curve) =>
  useMemo(() => pointsOf(curve).map((point) => pixelOf(panel, curve.field, point.coordinates)), [panel, curve]);

/** The square of all pairs (x, y), with a dot for each that is on the curve. */
export const FieldBackdrop = memo(function FieldBackdrop({ panel, curve }: { panel: Panel; curve: Curve }) {
  const { field, model } = curve;
  const { left, top, width, height, rem } = panel;
  const stops = useStops(panel, curve);
  const seat = identitySeat(panel);
  const largest = fieldSize(field) - 1n;
  const end = largest < 10_000n ? elementText(largest, field) : field.kind === "prime" ? "$p$" : `$2^{${field.m}}$`;
  // Over GF(2^m) a Weierstrass curve negates by (x, x + y), which is no reflection of the square.
  const mirror = model === "hessian" ? [0, 1] : field.kind === "prime" ? [0.5, 0.5] : [];
  const radius = rem * Math.max(0.07, Math.min(0.24, (0.078 * width) / rem / Math.sqrt(stops.length)));
  return (
    <>
      <Title panel={panel}>{curveWords(curve)}</Title>
      <g className="ticks">
        <rect className="frame" {...{ x: left, y: top, width, height }} />
        {mirror.length > 0 && (
          <path className="mirror-line" d={pathThrough(mirror.map((up, across) => within(panel, across, up)))} />
        )}
        <text x={left - 0.4 * rem} y={top + height + 1.1 * rem} textAnchor="end">
          0
        </text>
        <text x={left + width} y={top + height + 1.1 * rem} textAnchor="end">
          <SvgRich>{end}</SvgRich>
        </text>
        <text x={left - 0.3 * rem} y={top + 0.7 * rem} textAnchor="end">
          <SvgRich>{end}</SvgRich>
        </text>
        <text x={left + width / 2} y={top + height + 1.1 * rem} textAnchor="middle">
          <SvgRich>{stops.length > 0 ? "$x$" : "$x$ (too many points to draw them all)"}</SvgRich>
        </text>
        <text x={left - 0.5 * rem} y={top + height / 2 + 0.2 * rem} textAnchor="end">
          <SvgRich>$y$</SvgRich>
        </text>
        <text x={seat.x} y={seat.y - 0.65 * rem} textAnchor="middle">
          <SvgRich>$O$</SvgRich>
        </text>
      </g>
      <path className="points" d={dots(stops.length > 0 ? stops : [seat], stops.length > 0 ? radius : 0.2 * rem)} />
    </>
  );
});

interface Props {
  readonly panel: Panel;
  readonly curve: Curve;
  /** The points that the visitor may move, by their keys in the URL. */
  readonly movable: Readonly<Record<string, Point>>;
  readonly onMove: ((key: string, text: string, mode: HistoryMode) => void) | undefined;
  /** More to say of a point under the pointer than its coordinates. */
  readonly nameOf?: (point: Point) => string | undefined;
  readonly children: ReactNode;
}

export function FieldPlane({ panel, curve, movable, onMove, nameOf, children }: Props) {
  const { left, width, rem } = panel;
  const points = pointsOf(curve);
  const stops = useStops(panel, curve);
  const [pointed, setPointed] = useState<number>();
  const [point, place] = pointed === undefined ? [] : [points[pointed], stops[pointed]];
  const handles = Object.entries(movable).map(([key, own]) => ({
    label: `${key} on the finite curve`,
    valueText: pointText(own),
    index: points.findIndex(({ x, y }) => x === own.x && y === own.y),
    onMove: (index: number, mode: HistoryMode) => onMove?.(key, pointText(points[index] ?? own), mode),
  }));
  return (
    <g className="field-plane">
      <FieldBackdrop {...{ panel, curve }} />
      {children}
      {point && place && (
        <g className="pointed">
          <circle cx={place.x} cy={place.y} r={0.5 * rem} />
          <SvgLabel x={Math.max(left + 3 * rem, Math.min(left + width - 3 * rem, place.x))} y={place.y - 0.9 * rem}>
            {[nameOf?.(point), pointText(point)].filter(Boolean).join(" = ")}
          </SvgLabel>
        </g>
      )}
      {points.length > 0 && <Handles {...{ panel, stops, handles }} onPoint={setPointed} />}
    </g>
  );
}

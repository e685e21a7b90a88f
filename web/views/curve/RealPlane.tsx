import { range } from "d3-array";
import { useId, useMemo } from "react";
import type { HistoryMode } from "../../app/state/location.ts";
import { nearest } from "../../figures/points/fieldSquare.ts";
import { signed } from "../../model/format.ts";
import { realEquation } from "../../model/modelRecords.ts";
import { alongSegment, type Panel, pathThrough } from "../../ui/drawing/geometry.ts";
import type { Position } from "../../ui/drawing/viewport.ts";
import { SvgLabel } from "../../ui/text/SvgRich.tsx";
import { Construction } from "./Construction.tsx";
import { type Handle, Handles } from "./Handles.tsx";
import { Title } from "./parts.tsx";
import { inSight, lineAcross, type RealSum, realPixel, realText } from "./realSum.ts";
import { mirror, WINDOW } from "./reals.ts";

const SAMPLES_TO_A_KEY = 8;

function Axes({ panel }: { panel: Panel }) {
  const { left, top, width, height, rem } = panel;
  const origin = realPixel(panel, { x: 0, y: 0 });
  return (
    <g className="ticks">
      <path className="axis" d={`M${origin.x},${top}v${height}`} />
      <path className="mirror-line" d={`M${left},${origin.y}h${width}`} />
      {range(-2, WINDOW.right, 2).map((x) => (
        <text key={x} x={realPixel(panel, { x, y: 0 }).x} y={top + height + 1.1 * rem} textAnchor="middle">
          {signed(x)}
        </text>
      ))}
      {range(-6, WINDOW.top, 3).map((y) => (
        <text key={y} x={left - 0.4 * rem} y={realPixel(panel, { x: 0, y }).y + 0.3 * rem} textAnchor="end">
          {signed(y)}
        </text>
      ))}
      <text x={left + width - 0.3 * rem} y={origin.y - 0.35 * rem} textAnchor="end">
        mirror
      </text>
      <rect className="frame" {...{ x: left, y: top, width, height }} />
    </g>
  );
}

interface Props {
  readonly panel: Panel;
  readonly real: RealSum;
  readonly stage: number;
  readonly onMove: (key: "realP" | "realQ", place: Position, mode: HistoryMode) => void;
}

/** Chord and tangent on a curve over the real numbers. */
export function RealPlane({ panel, real, stage, onMove }: Props) {
  const { curve, runs, samples, P, Q, line, operation, singular } = real;
  const { left, top, width, height, rem } = panel;
  const clip = useId();
  const pixel = (place: Position) => realPixel(panel, place);
  const stops = useMemo(() => samples.map((place) => realPixel(panel, place)), [samples, panel]);
  const shape = useMemo(
    () => runs.map((run) => pathThrough(run.map((place) => realPixel(panel, place)))).join(""),
    [runs, panel],
  );
  const [from, to] = lineAcross(real);
  const third = line && inSight(line.third) ? line.third : undefined;
  const sumName = Q ? "$P + Q$" : "$2P$";

  const handle = (name: "P" | "Q", own: Position, other: Position | undefined): Handle => ({
    label: `${name} on the real curve`,
    valueText: realText(own),
    index: samples.indexOf(own),
    // The tangent and the vertical line are the two cases worth finding.
    magnets: (other ? [other, mirror(other)] : samples.filter(({ y }) => y === 0)).map((place) =>
      nearest(samples, place),
    ),
    onMove: (index, mode) => onMove(`real${name}`, samples[index] ?? own, mode),
  });
  const remark = singular
    ? "Singular, so not an elliptic curve."
    : !line
      ? `A vertical line: ${sumName} is the identity $O$.`
      : !third && `${sumName} is far off the picture: drag $P$.`;

  return (
    <g className="real-plane">
      <Title panel={panel}>{`$${realEquation(curve)}$ over the real numbers`}</Title>
      <Axes panel={panel} />
      <clipPath id={clip}>
        <rect {...{ x: left, y: top, width, height }} />
      </clipPath>
      <g clipPath={`url(#${clip})`} data-operation={operation}>
        <path className="real-curve" d={shape} />
        {!singular && <path className="line" d={pathThrough([pixel(from), pixel(to)])} />}
      </g>
      <Construction
        {...{ panel, operation, stage }}
        P={pixel(P)}
        Q={Q && pixel(Q)}
        third={third && pixel(third)}
        sum={third && pixel(mirror(third))}
        clutter={[...stops, ...alongSegment(pixel(from), pixel(to), 200)]}
      />
      {remark && (
        <SvgLabel className="remark" x={left + width / 2} y={top + height - 0.7 * rem}>
          {remark}
        </SvgLabel>
      )}
      <Handles
        {...{ panel, stops }}
        stride={SAMPLES_TO_A_KEY}
        handles={[handle("P", P, Q), ...(Q ? [handle("Q", Q, P)] : [])]}
      />
    </g>
  );
}

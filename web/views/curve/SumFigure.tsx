// The chord and tangent rule, drawn over the real numbers and over a finite field, side by side.

import { range } from "d3-array";
import { useId, useMemo } from "react";
import type { Point } from "scalarscope";
import { nearest } from "../../figures/points/fieldSquare.ts";
import { canDrawLines, lineThrough, pixelOf } from "../../figures/points/plane.ts";
import { signed } from "../../model/format.ts";
import { realEquation } from "../../model/modelRecords.ts";
import { alongSegment, arrow, bowed, distance, dots, type Panel, pathThrough } from "../../ui/drawing/geometry.ts";
import { OperationMark } from "../../ui/drawing/OperationMark.tsx";
import type { Position } from "../../ui/drawing/viewport.ts";
import { SvgLabel } from "../../ui/text/SvgRich.tsx";
import { FieldPlane } from "./FieldPlane.tsx";
import { type Handle, Handles } from "./Handles.tsx";
import { ArrowPath, type Name, Names, rectOf, Tick, Title, TwoPanels } from "./panels.tsx";
import { inWindow, lineAcross, mirror, type RealSum, realPixel, realText, WINDOW } from "./realCurve.ts";
import { placeText, type SetKeys } from "./state.ts";

/** The steps of the rule: the line, its third point, the mirror image. */
export const STAGES = 3;

interface ConstructionProps {
  readonly panel: Panel;
  readonly operation: "add" | "double";
  /** How many steps of the rule are done. The rest are pale. */
  readonly stage: number;
  readonly P: Position;
  /** The position of Q, which a doubling does not have. */
  readonly Q: Position | undefined;
  /** None if it is out of sight, or is the identity, which is its own mirror image. */
  readonly third: Position | undefined;
  readonly sum: Position | undefined;
  /** What the names should keep clear of. */
  readonly clutter: readonly Position[];
}

/** The points of a sum and their names, in pixels, so that it is the same over any field. */
function Construction({ panel, operation, stage, P, Q, third, sum, clutter }: ConstructionProps) {
  const { rem } = panel;
  const together = Q && distance(P, Q) === 0;
  const names: Name[] = [
    { at: P, text: together ? "P = Q" : "P" },
    ...(Q && !together ? [{ at: Q, text: "Q" }] : []),
    ...(sum ? [{ at: sum, text: Q ? "P + Q" : "2P", operation, pale: stage < 3 }] : []),
    ...(third ? [{ at: third, text: "R", pale: stage < 2 }] : []),
  ];
  return (
    <g className="construction" data-operation={operation}>
      <g data-pale={stage < 3}>
        {third && sum && (
          <g className="mirroring">
            <ArrowPath {...arrow(third, bowed(third, sum, 0), sum, 0.55 * rem, 0.6 * rem)} />
          </g>
        )}
        {sum && <OperationMark operation={operation} {...sum} radius={0.45 * rem} />}
      </g>
      {third && <circle className="third" data-pale={stage < 2} cx={third.x} cy={third.y} r={0.33 * rem} />}
      <path className="given" d={dots(Q ? [P, Q] : [P], 0.38 * rem)} />
      <Names {...{ names, panel }} clutter={third && sum ? [...clutter, ...alongSegment(third, sum)] : clutter} />
    </g>
  );
}

interface Props {
  readonly real: RealSum;
  /** The operands over the finite field. There is no Q in a doubling. */
  readonly P: Point;
  readonly Q: Point | undefined;
  readonly sum: Point;
  readonly stage: number;
  readonly onMove: SetKeys;
}

const SAMPLES_PER_KEY = 8;

function Axes({ panel }: { panel: Panel }) {
  const { left, top, width, height, rem } = panel;
  const origin = realPixel(panel, { x: 0, y: 0 });
  return (
    <g className="ticks">
      <path className="hairline" d={`M${origin.x},${top}v${height}`} />
      <path className="mirror-line" d={`M${left},${origin.y}h${width}`} />
      {range(-2, WINDOW.right, 2).map((x) => (
        <Tick key={x} x={realPixel(panel, { x, y: 0 }).x} y={top + height + 1.1 * rem} text={signed(x)} />
      ))}
      {range(-6, WINDOW.top, 3).map((y) => (
        <Tick
          key={y}
          x={left - 0.4 * rem}
          y={realPixel(panel, { x: 0, y }).y + 0.3 * rem}
          anchor="end"
          text={signed(y)}
        />
      ))}
      <Tick x={left + width - 0.3 * rem} y={origin.y - 0.35 * rem} anchor="end" text="mirror" />
      <rect className="hairline" {...rectOf(panel)} />
    </g>
  );
}

/** Chord and tangent on a curve over the real numbers. */
function RealPlane({ panel, real, stage, onMove }: Props & { panel: Panel }) {
  const { curve, runs, samples, P, Q, line, operation, singular } = real;
  const { left, top, width, height, rem } = panel;
  const clip = useId();
  const pixel = (place: Position) => realPixel(panel, place);
  const places = useMemo(() => samples.map((place) => realPixel(panel, place)), [samples, panel]);
  const shape = useMemo(
    () => runs.map((run) => pathThrough(run.map((place) => realPixel(panel, place)))).join(""),
    [runs, panel],
  );
  const [from, to] = lineAcross(real);
  const third = line && inWindow(line.third) ? line.third : undefined;
  const sumName = Q ? "$P + Q$" : "$2P$";

  const handle = (name: "P" | "Q", own: Position, other: Position | undefined): Handle => ({
    label: `${name} on the real curve`,
    valueText: realText(own),
    index: samples.indexOf(own),
    // The tangent and the vertical line are the two cases worth finding.
    snapTo: (other ? [other, mirror(other)] : samples.filter(({ y }) => y === 0)).map((place) =>
      nearest(samples, place),
    ),
    onMove: (index, mode) => onMove({ [`real${name}`]: placeText(samples[index] ?? own) }, mode),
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
        <rect {...rectOf(panel)} />
      </clipPath>
      <g clipPath={`url(#${clip})`} data-operation={operation}>
        <path className="real-curve stroked" d={shape} />
        {!singular && <path className="line" d={pathThrough([pixel(from), pixel(to)])} />}
      </g>
      <Construction
        {...{ panel, operation, stage }}
        P={pixel(P)}
        Q={Q && pixel(Q)}
        third={third && pixel(third)}
        sum={third && pixel(mirror(third))}
        clutter={[...places, ...alongSegment(pixel(from), pixel(to), 200)]}
      />
      {remark && (
        <SvgLabel className="remark middle" x={left + width / 2} y={top + height - 0.7 * rem}>
          {remark}
        </SvgLabel>
      )}
      <Handles
        {...{ panel, places }}
        placesPerKey={SAMPLES_PER_KEY}
        handles={[handle("P", P, Q), ...(Q ? [handle("Q", Q, P)] : [])]}
      />
    </g>
  );
}

/** The rule over a finite field. The sum is the core's, and the line is drawn through it afterwards. */
function FieldSum({ panel, P, Q, sum, stage, onMove }: Props & { panel: Panel }) {
  const { field } = P.curve;
  const pixel = (point: Point) => pixelOf(panel, field, point.coordinates);
  const operation = Q && !Q.equals(P) ? "add" : "double";
  const collinear = [P, Q ?? P, sum.negate()];
  const strands = lineThrough(panel, collinear);
  const [lineClass, line] = canDrawLines(field) ? ["line", strands] : ["line dotted", [collinear.map(pixel)]];
  return (
    <FieldPlane {...{ panel, onMove }} curve={P.curve} movable={Q ? { P, Q } : { P }}>
      <path className={lineClass} data-operation={operation} d={line.map(pathThrough).join("")} />
      <Construction
        {...{ panel, operation, stage }}
        P={pixel(P)}
        Q={Q && pixel(Q)}
        third={sum.isIdentity ? undefined : pixel(sum.negate())}
        sum={pixel(sum)}
        clutter={strands.flatMap(([from, to]) => alongSegment(from, to))}
      />
    </FieldPlane>
  );
}

export const SumFigure = ({ label, ...props }: Props & { label: string }) => (
  <TwoPanels label={label}>
    {([first, second]) => (
      <>
        <RealPlane panel={first} {...props} />
        <FieldSum panel={second} {...props} />
      </>
    )}
  </TwoPanels>
);

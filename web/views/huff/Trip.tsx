import { memo, useMemo } from "react";
import type { Point } from "scalarscope";
import { Cloud, CloudMark, inward } from "../../figures/points/Cloud.tsx";
import { linkPath, placeIn, pointsToDraw } from "../../figures/points/fieldSquare.ts";
import { decimal, plural } from "../../model/format.ts";
import { Drawing } from "../../ui/drawing/Drawing.tsx";
import type { Size } from "../../ui/drawing/useSize.ts";
import { SvgRich } from "../../ui/text/SvgRich.tsx";
import { type Climb, imagesOf } from "./climb.ts";
import { journeysOf } from "./journeys.ts";
import { MODELS } from "./models.ts";
import { type Moment, type Phase, standingOf } from "./moment.ts";
import { multipleText, Rails } from "./Rails.tsx";
import { type Place, rungAfter, windowOf } from "./rungs.ts";
import { TripWay } from "./TripWay.tsx";
import { layoutTrip, type TripLayout } from "./tripLayout.ts";

interface Props {
  readonly P: Point;
  readonly k: bigint;
  readonly climb: Climb;
  readonly moment: Moment;
}

interface Placed {
  readonly layout: TripLayout;
  readonly rem: number;
}

const Stations = memo(function Stations(props: Omit<Props, "moment"> & Placed & { now: Phase }) {
  const { P, k, climb, layout, rem, now } = props;
  const { curve } = P;
  const { squares, upright } = layout;
  const clouds = useMemo(() => {
    const images = pointsToDraw(curve).map((point) => imagesOf(point));
    return MODELS.map((_, station) => images.flatMap((image) => image.slice(station, station + 1)));
  }, [curve]);
  const name = Math.abs(Number(k)) < 1e4 ? multipleText(k, 5) : "$kP$";
  // Where the two are one point, one label names both.
  const same = climb.run.result.equals(P);
  const travellers = [
    {
      series: 4,
      label: same ? "" : name,
      images: imagesOf(climb.run.result, climb.back),
    },
    { series: 1, label: same && k !== 1n ? `$P$ = ${name}` : "$P$", images: imagesOf(P, climb.out) },
  ] as const;
  const arrivals = [undefined, "theta", "phi"] as const;

  return (
    <>
      {squares.map((square, station) => (
        <g key={MODELS[station]?.title} textAnchor="middle">
          <Cloud square={square} points={clouds[station] ?? []} field={curve.field} />
          <text className="title" x={square.x + square.side / 2} y={square.y - (upright ? 1 : 2.6) * rem}>
            {MODELS[station]?.title}
          </text>
          {!upright && square.side > 9 * rem && (
            <text className="aside" x={square.x + square.side / 2} y={square.y - 1.5 * rem}>
              <SvgRich>{MODELS[station]?.equation ?? ""}</SvgRich>
            </text>
          )}
        </g>
      ))}
      {travellers.flatMap(({ images, ...style }) => {
        const dots = squares.map((square, station) => placeIn(square, images[station] ?? [0n, 0n, 0n], curve.field));
        return squares.map((square, station) => {
          const phase = style.series === 4 ? "recover" : arrivals[station];
          const [at = square, next] = dots.slice(station);
          const onward = style.series === 4 ? "recover" : arrivals[station + 1];
          if (phase && standingOf(phase, now) === "pending") return null;
          return (
            <g key={`${style.series}${MODELS[station]?.title}`} data-series={style.series}>
              {next && onward && images[station + 1]?.[2] !== 0n && standingOf(onward, now) !== "pending" && (
                <path className="cloud-link" d={linkPath(at, next, upright)} />
              )}
              <CloudMark
                {...style}
                at={at}
                rem={rem}
                side={inward(
                  at,
                  square,
                  style.series === 4
                    ? [placeIn(square, travellers[1].images[station] ?? [0n, 0n, 0n], curve.field)]
                    : [],
                )}
              />
            </g>
          );
        });
      })}
    </>
  );
});

/** As many rungs as fit: those around the stepper, or else the last. */
function Ladder({
  climb: { rungs },
  moment,
  layout: { ladder, lying, upright },
  rem,
}: Pick<Props, "climb" | "moment"> & Placed) {
  const length = lying ? ladder.width : ladder.height;
  const capacity = Math.floor(length / ((lying ? (rungs.length > 8 ? 4.4 : 3.1) : 2.1) * rem)) + 1;
  const window = windowOf(rungs.length, capacity, rungAfter(moment.done));
  const [first, last] = window;
  const pitch = Math.min(5 * rem, length / Math.max(1, last - first));
  const place: Place = (rung, rail) =>
    lying
      ? { x: ladder.x + (rung - first) * pitch, y: ladder.y + rail * ladder.height }
      : { x: ladder.x + rail * ladder.width, y: ladder.y + (rung - first) * pitch };
  const width = (rungs.length > 8 ? (upright ? 3.7 : 5) : upright ? 2.4 : 3.2) * rem;
  const bits = rungs.length - 1;
  const part = `${decimal(first + 1)} to ${decimal(last)} of ${decimal(bits)}`;
  return (
    <g textAnchor="middle">
      <text className="title" x={ladder.x + ladder.width / 2} y={ladder.y - (lying ? 1.9 : 1.3) * rem}>
        Ladder{" "}
        <tspan className="aside">{last - first < bits ? `bits ${part}` : `${plural(bits, "bit")}, a rung each`}</tspan>
      </text>
      <Rails
        {...{ rungs, window, place, rem }}
        done={moment.done}
        stepping={moment.phase === "ladder"}
        box={{ width, height: 1.25 * rem }}
      />
      {rungs.slice(first + 1, last + 1).map(({ bit, column }, offset) => {
        const { x, y } = place(first + offset + 0.5, 0);
        return (
          <text
            key={column}
            className="bit"
            x={lying ? x : x - width / 2 - 0.5 * rem}
            y={y + (lying ? -0.7 : 0.3) * rem}
          >
            {bit}
          </text>
        );
      })}
    </g>
  );
}

function Contents({ P, k, climb, moment, size }: Props & { size: Size }) {
  const { rem } = size;
  const layout = useMemo(() => layoutTrip(size), [size]);
  const most = layout.chip.width < 7.6 * rem ? 9 : 11;
  const journeys = useMemo(() => journeysOf(P, climb, most), [P, climb, most]);
  return (
    <>
      <Stations {...{ P, k, climb, layout, rem }} now={moment.phase} />
      <Ladder {...{ climb, moment, layout, rem }} />
      {journeys.map((journey) => (
        <TripWay key={journey.name} {...{ journey, layout, rem }} now={moment.phase} />
      ))}
    </>
  );
}

/** The thing to see: P crosses to the Huff curve, climbs the ladder there as one number, and comes home as kP. */
export const Trip = (props: Props) => (
  <Drawing
    className="huff huff-trip"
    label="P goes from the Weierstrass curve through an intermediate curve to the Huff curve, up the ladder, and back as kP"
  >
    {(size) => <Contents {...props} size={size} />}
  </Drawing>
);

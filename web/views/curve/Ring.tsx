import { range } from "d3-array";
import { memo, useMemo } from "react";
import { dots, type Panel, withMargins } from "../../ui/drawing/geometry.ts";
import type { Framing, Viewport } from "../../ui/drawing/viewport.ts";
import { Zoomable } from "../../ui/drawing/Zoomable.tsx";
import { SvgRich } from "../../ui/text/SvgRich.tsx";
import { type Clock, type Dial, layoutClock, onCircle, openingOf } from "./clock.ts";
import { Trail, type TrailProps } from "./Trail.tsx";

const FRAMING: Framing = { inset: { left: 2.9, top: 1.9, right: 2.9, bottom: 1.4 }, largestUnit: 2.2, roams: true };
const LOGARITHMIC_NOTE = ["A doubling is one stride.", "An addition moves", "too little to see."];

interface FaceProps {
  readonly clock: Clock;
  readonly dial: Dial;
  readonly rem: number;
  /** -1 for a negative scalar, which goes round the other way. */
  readonly sign: bigint;
}

const Face = memo(function Face({ clock, dial, rem, sign }: FaceProps) {
  const { centre, radius, atTurn, inSight, hours } = dial;
  const marks = dial.marks
    .map((mark) => ({
      text: `$${sign < 0n ? "−" : ""}${clock.logarithmic ? `2^{${mark}}` : mark}P$`,
      turn: clock.turnOf(sign * (clock.logarithmic ? 1n << BigInt(mark) : BigInt(mark))),
    }))
    .filter(({ turn }) => inSight(atTurn(turn, radius - 2 * rem), -1.5 * rem));
  const places = [...hours, ...marks.map(({ turn }) => turn)].map((turn) => atTurn(turn));
  const label = (turn: number, depth: number, text: string) => {
    const { x, y } = atTurn(turn, radius - depth * rem);
    return (
      <text key={text} x={x} y={y + 0.3 * rem} textAnchor="middle">
        <SvgRich>{text}</SvgRich>
      </text>
    );
  };
  return (
    <>
      <circle className="frame" cx={centre.x} cy={centre.y} r={radius} />
      <path
        className="points"
        d={dots(
          places.filter((place) => inSight(place)),
          0.16 * rem,
        )}
      />
      <g className="ticks">
        {label((-0.08 * rem * Number(sign)) / radius, 0.95, "$O$")}
        {marks.map(({ turn, text }) => label(turn, dial.roomy ? 2.8 : 1.8, text))}
        {clock.logarithmic &&
          radius > 7.5 * rem &&
          LOGARITHMIC_NOTE.map((line, row) => (
            <text key={line} x={centre.x} y={centre.y + (1.15 * row - 0.85) * rem} textAnchor="middle">
              {line}
            </text>
          ))}
      </g>
    </>
  );
});

interface Props extends Omit<TrailProps, "panel"> {
  readonly clock: Clock;
}

function Hops({ clock, turns, view, ...trail }: Props & { turns: readonly number[]; view: Viewport }) {
  const { rem, width, height } = view;
  const dial = useMemo(() => layoutClock(clock, view), [clock, view]);
  const places = useMemo(() => turns.map((turn) => dial.atTurn(turn)), [turns, dial]);
  const inSight = useMemo(
    () => (dial.roomy ? range(places.length).filter((index) => dial.inSight(places[index] ?? dial.centre)) : undefined),
    [dial, places],
  );
  const panel = { left: 2 * rem, top: 0, width: width - 4 * rem, height, rem };
  return (
    <>
      <Face {...{ clock, dial, rem }} sign={(trail.hops[0]?.multiple ?? 1n) < 0n ? -1n : 1n} />
      <Trail {...trail} {...{ panel, places }} drawn={inSight} controlOf={dial.controlOf} hub={dial.centre} />
    </>
  );
}

/** The multiples of P in their own order, where a hop is plain to see. It lies over `panel`, and a long one zooms. */
export function Ring({ panel, ...props }: Props & { panel: Panel }) {
  const { clock, hops, done } = props;
  const turns = useMemo(() => hops.map(({ multiple }) => clock.turnOf(multiple)), [hops, clock]);
  const radius = clock.world.width / 2;
  const present = turns[(done || turns.length) - 1];
  return (
    <div className="ring" style={{ ...withMargins(panel) }}>
      <Zoomable
        label="The same hops, round the multiples of P in their order"
        className="curve-figure"
        world={clock.world}
        framing={FRAMING}
        opening={openingOf(clock, turns)}
        focus={present === undefined ? undefined : onCircle({ x: radius, y: radius }, radius, present)}
        overview={<circle className="ring-overview" cx={radius} cy={radius} r={0.97 * radius} />}
      >
        {(view) => <Hops {...props} {...{ turns, view }} />}
      </Zoomable>
    </div>
  );
}

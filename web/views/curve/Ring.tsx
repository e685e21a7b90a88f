import { range } from "d3-array";
import { memo, useMemo } from "react";
import { SvgRich } from "../../text/SvgRich.tsx";
import { layoutClock } from "./clock.ts";
import { dots, type Panel } from "./layout.ts";
import { Title } from "./parts.tsx";
import { Trail, type TrailProps } from "./Trail.tsx";

const MOST_DOTS = 200;

interface FaceProps {
  readonly panel: Panel;
  readonly length: bigint;
  /** -1 for a negative scalar, which goes round the other way. */
  readonly sign: bigint;
}

const Face = memo(function Face({ panel, length, sign }: FaceProps) {
  const { rem } = panel;
  const { centre, radius, atTurn, turnOf, logarithmic, exponents } = layoutClock(panel, length);
  const marks = exponents.map((exponent) => ({ exponent, turn: turnOf(sign << BigInt(exponent)) }));
  const hours = length > MOST_DOTS ? [0] : range(Number(length)).map((hour) => turnOf(BigInt(hour)));
  const period = logarithmic ? "a logarithmic scale" : `$${length === 1n ? "" : length}P = O$`;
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
      <Title panel={panel}>{`The multiples of $P$ in order: ${period}`}</Title>
      <circle className="frame" cx={centre.x} cy={centre.y} r={radius} />
      <path
        className="points"
        d={dots(
          [...hours, ...marks.map(({ turn }) => turn)].map((turn) => atTurn(turn)),
          0.16 * rem,
        )}
      />
      <g className="ticks">
        {label(-0.008 * Number(sign), 0.95, "$O$")}
        {marks.map(({ turn, exponent }) => label(turn, 1.8, `$${sign < 0n ? "−" : ""}2^{${exponent}}P$`))}
      </g>
    </>
  );
});

/** The multiples of P in their own order, where a hop is plain to see. `length` of them come back to the identity. */
export function Ring({ length, ...trail }: TrailProps & { length: bigint }) {
  const { panel, hops } = trail;
  const clock = useMemo(() => layoutClock(panel, length), [panel, length]);
  const places = useMemo(() => hops.map(({ multiple }) => clock.atTurn(clock.turnOf(multiple))), [hops, clock]);
  return (
    <g className="ring">
      <Face {...{ panel, length }} sign={(hops[0]?.multiple ?? 1n) < 0n ? -1n : 1n} />
      <Trail {...trail} places={places} controlOf={clock.controlOf} hub={clock.centre} />
    </g>
  );
}

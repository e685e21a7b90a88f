import { memo } from "react";
import type { Curve } from "scalarscope";
import { isNarrow } from "../../figures/points/fieldSquare.ts";
import { costText, modelPrices } from "../../model/cost.ts";
import { elementText, shorten } from "../../model/format.ts";
import type { Size } from "../../ui/drawing/useSize.ts";
import { SvgRich } from "../../ui/text/SvgRich.tsx";
import { type Climb, ratioAt, tariffOf } from "./climb.ts";
import type { Stretch } from "./ladderLayout.ts";
import type { Moment } from "./moment.ts";
import { Rails } from "./Rails.tsx";
import type { Knot, Place, Rail } from "./rungs.ts";
import { Tiles, tilesOf } from "./Tiles.tsx";

export const LADDERS = [
  { method: "ladder", title: "Weierstrass", ratio: "$(X : Z)$" },
  { method: "huff-ladder", title: "Huff", ratio: "$(W : Z)$" },
] as const;

/** Every value on show reruns the ladder, which only a short one can afford. */
const MOST_RUNGS_WITH_VALUES = 13;

interface HeadProps {
  readonly ladder: (typeof LADDERS)[number];
  readonly curve: Curve;
  readonly size: Size;
}

const Head = memo(function Head({ ladder: { method, title, ratio }, curve, size }: HeadProps) {
  const { width, rem } = size;
  const { bit } = tariffOf(curve, method);
  return (
    <>
      <text className="title" x={rem} y={1.15 * rem}>
        <SvgRich>{`${title} ${ratio}`}</SvgRich>
      </text>
      <g transform={`translate(${width - (isNarrow(size) ? 0 : 14.5) * rem} ${0.25 * rem})`}>
        <text className="aside" textAnchor="end" x={-0.6 * rem} y={0.9 * rem}>
          each bit: {costText(bit)}
        </text>
        {!isNarrow(size) && (
          <Tiles tiles={tilesOf(bit, modelPrices(curve.field))} unit={2.2 * rem} height={1.15 * rem} />
        )}
      </g>
    </>
  );
});

interface Props extends HeadProps {
  readonly climb: Climb;
  readonly moment: Moment;
  readonly stretch: Stretch;
  readonly top: number;
  readonly height: number;
}

/** One of the two ladders, lying on its side, with as much in its knots as they have room for. */
export function LadderRow({ ladder, curve, size, climb, moment, stretch, top, height }: Props) {
  const { rem } = size;
  const { rungs } = climb;
  const { window, origin, pitch } = stretch;
  const short = rungs.length <= MOST_RUNGS_WITH_VALUES;
  const digits = Math.min(9, elementText(0n, curve.field).length);
  const withValues = short && pitch >= (0.5 * digits + 1.2) * rem && height >= 9.6 * rem;
  const box =
    pitch < 3.1 * rem
      ? undefined
      : { width: Math.min(0.78 * pitch, (short ? 5.6 : 9) * rem), height: (withValues ? 3.2 : 1.4) * rem };
  const margin = (box?.height ?? rem) / 2 + 0.2 * rem;
  const place: Place = (rung, rail) => ({
    x: origin + (rung + 0.5) * pitch,
    y: rail ? height - margin : 1.7 * rem + margin,
  });
  const linesOf = (knot: Knot, rail: Rail) =>
    ratioAt(climb, ladder.method, knot, rail).map((value) => shorten(elementText(value, curve.field), 9));

  return (
    <g data-ladder={ladder.method} transform={`translate(0 ${top})`}>
      <Head {...{ ladder, curve, size }} />
      <Rails
        {...{ rungs, window, place, rem, box }}
        radius={Math.min(0.4 * rem, 0.3 * pitch)}
        done={moment.done}
        stepping={moment.phase === "ladder"}
        linesOf={withValues ? linesOf : undefined}
      />
      {box &&
        height >= 6 * rem &&
        rungs.slice(window[0], window[1] + 1).map(({ column }, offset) => (
          <text
            key={column ?? "start"}
            className="aside"
            x={place(window[0] + offset, 0).x + 0.25 * rem}
            y={height / 2 + 1.15 * rem}
          >
            <SvgRich>{rungs[0]?.knots[1].multiple === 1n ? "$+P$" : "$−P$"}</SvgRich>
          </text>
        ))}
    </g>
  );
}

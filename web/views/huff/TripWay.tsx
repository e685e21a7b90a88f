import { memo } from "react";
import type { Position } from "../../ui/drawing/viewport.ts";
import { SvgLabel, SvgRich } from "../../ui/text/SvgRich.tsx";
import { widthOf } from "../../ui/text/spans.ts";
import { type Phase, standingOf } from "./moment.ts";
import { between, type TripLayout, type Way } from "./tripLayout.ts";

export interface Chip {
  /** A name and a value, twice. */
  readonly lines: readonly (readonly [name: string, value: string])[];
  readonly phase: Phase | undefined;
}

export interface Hop {
  readonly label: string;
  readonly cost: string;
  readonly phase: Phase;
}

export interface Journey {
  readonly name: "out" | "home";
  /** In the order of the stations, whichever way the arrows point. */
  readonly chips: readonly Chip[];
  readonly hops: readonly Hop[];
  readonly shortcut: Hop;
}

function Arrow({ through, rem }: { through: readonly Position[]; rem: number }) {
  const [tail, tip] = through.slice(-2);
  if (!tail || !tip) return null;
  const angle = (Math.atan2(tip.y - tail.y, tip.x - tail.x) * 180) / Math.PI;
  return (
    <>
      <polyline points={through.map(({ x, y }) => `${x},${y}`).join(" ")} />
      <path d="M0.12,0L-0.5,-0.3L-0.5,0.3Z" transform={`translate(${tip.x} ${tip.y}) rotate(${angle}) scale(${rem})`} />
    </>
  );
}

interface Props {
  readonly journey: Journey;
  readonly layout: TripLayout;
  readonly now: Phase;
  readonly rem: number;
}

/** One edge of the round trip: a point's coordinates at each station, the maps between them, and the way around. */
export const TripWay = memo(function TripWay({ journey: { name, chips, hops, shortcut }, layout, now, rem }: Props) {
  const { chip, upright } = layout;
  const way: Way = layout[name];
  const home = name === "home";
  const [, corner = { x: 0, y: 0 }, other = corner] = way.bypass;
  const [origin = corner] = way.chips;
  const sign = `${upright ? "shortcut" : shortcut.label}, for ${shortcut.cost}`;
  const plate = (0.82 * widthOf(sign) + 1.2) * rem;
  const middle = `translate(${(corner.x + other.x) / 2} ${(corner.y + other.y) / 2}) rotate(${upright ? -90 : 0})`;
  return (
    <g className="way" data-way={name} data-series={home ? 4 : 1} data-upright={upright}>
      <g className="hop shortcut" data-standing={standingOf(shortcut.phase, now)}>
        <Arrow through={home ? way.bypass.toReversed() : way.bypass} rem={rem} />
        <g transform={middle}>
          <rect x={-plate / 2} y={-0.3 * rem} width={plate} height={0.6 * rem} />
          <text y={0.3 * rem}>
            <SvgRich>{sign}</SvgRich>
          </text>
        </g>
      </g>
      {hops.map(({ label, cost, phase }, index) => {
        const [from, to] = way.chips.slice(index, index + 2);
        if (!from || !to) return null;
        const ends = home ? between(to, from, layout) : between(from, to, layout);
        const [x, y] = [(ends[0].x + ends[1].x) / 2, (ends[0].y + ends[1].y) / 2];
        const standing = standingOf(phase, now);
        return (
          <g key={label} className="hop" data-standing={home && standing === "current" ? "done" : standing}>
            <Arrow through={ends} rem={rem} />
            <SvgLabel x={x} y={y - (upright ? 0.3 : 0.5) * rem}>
              {label}
            </SvgLabel>
            <SvgLabel className="aside" x={x} y={y + (upright ? 0.7 : 1.1) * rem}>
              {cost}
            </SvgLabel>
          </g>
        );
      })}
      <text
        className="traveller"
        x={upright ? origin.x : Math.max(1.2 * rem, origin.x - chip.width / 2 - 1.5 * rem)}
        y={origin.y + (upright ? -1.8 : 0.4) * rem}
      >
        <SvgRich>{home ? "$kP$" : "$P$"}</SvgRich>
      </text>
      {way.chips.map(({ x, y }, station) => {
        const { lines = [], phase } = chips[station] ?? {};
        const indent = Math.max(0.2 * rem, chip.width / 2 - (0.65 + 0.25 * (lines[0]?.[1].length ?? 0)) * rem);
        return (
          <g
            key={`${x},${y}`}
            className="chip"
            data-standing={phase ? standingOf(phase, now) : "done"}
            transform={`translate(${x - chip.width / 2} ${y - chip.height / 2})`}
          >
            <rect {...chip} rx={0.35 * rem} />
            {lines.map(([letter, value], row) => (
              <g key={letter} transform={`translate(${indent} ${(1.05 + row) * rem})`}>
                <text className="letter">
                  <SvgRich>{letter}</SvgRich>
                </text>
                <text className="value" x={(upright ? 1.05 : 1.3) * rem}>
                  {value}
                </text>
              </g>
            ))}
          </g>
        );
      })}
    </g>
  );
});

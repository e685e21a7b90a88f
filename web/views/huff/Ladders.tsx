// The scene with the same ladder twice, in (X : Z) and in (W : Z).
import { memo } from "react";
import type { Curve } from "scalarscope";
import { pointerAt } from "../../figures/points/Cloud.tsx";
import { costText, modelPrices } from "../../model/cost.ts";
import { elementText, plural, shorten } from "../../model/format.ts";
import { isCompact } from "../../ui/drawing/geometry.ts";
import type { Framing, Viewport } from "../../ui/drawing/viewport.ts";
import { Zoomable } from "../../ui/drawing/Zoomable.tsx";
import { SvgRich } from "../../ui/text/SvgRich.tsx";
import { CostTiles, ladderCosts } from "./costs.tsx";
import { LADDERS, type LadderPoint, type LadderRun, type Rail, type Rung, ratioAt } from "./ladderRun.ts";
import { LARGEST_PITCH, type LadderWindow, ladderWindow, type Place } from "./layout.ts";
import { Rails } from "./Rails.tsx";
import { rungOf, type StepState } from "./stepState.ts";

const FRAMING: Framing = { inset: { left: 0.5, right: 0.5 }, largestUnit: LARGEST_PITCH };
/** In rem: the row of bits between the ladders, the overview under them, and the strip for the zoom buttons. */
const [BITS, OVERVIEW, TOOLS] = [1.6, 2.6, 3];
/** Every value on show reruns the ladder, which only a short one can afford. */
const MOST_RUNGS_WITH_VALUES = 13;

type HeadingProps = (typeof LADDERS)[number] & { readonly curve: Curve; readonly view: Viewport };

/** A ladder's title, and what a bit costs in it. */
const Heading = memo(function Heading({ method, title, ratio, curve, view }: HeadingProps) {
  const { width, rem } = view;
  const { bit } = ladderCosts(curve, method);
  return (
    <>
      <text className="title" x={rem} y={1.15 * rem}>
        <SvgRich>{`${title} ${ratio}`}</SvgRich>
      </text>
      <g transform={`translate(${width - (isCompact(view) ? 0 : 14.5) * rem} ${0.25 * rem})`}>
        <text className="aside" textAnchor="end" x={-0.6 * rem} y={0.9 * rem}>
          each bit: {costText(bit)}
        </text>
        {!isCompact(view) && (
          <CostTiles counts={bit} prices={modelPrices(curve.field)} unit={2.2 * rem} height={1.15 * rem} />
        )}
      </g>
    </>
  );
});

interface Props {
  readonly ladder: LadderRun;
  readonly now: StepState;
  readonly onRung: (rung: number) => void;
}

interface RowProps extends Omit<Props, "onRung">, LadderWindow {
  readonly method: string;
  readonly rem: number;
  readonly height: number;
}

/** One ladder from left to right. Its points show as much as there is room for: a mark, a multiple, or coordinates. */
function LadderRow({ ladder, now, method, range, origin, pitch, rem, height }: RowProps) {
  const { rungs, curve, k } = ladder;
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
  const linesOf = (point: LadderPoint, rail: Rail) =>
    ratioAt(ladder, method, point, rail).map((value) => shorten(elementText(value, curve.field), 9));
  const labelled = box && height >= 6 * rem ? rungs.slice(range[0], range[1] + 1) : [];

  return (
    <>
      <Rails
        {...{ rungs, range, place, rem, now, box }}
        radius={Math.min(0.4 * rem, 0.3 * pitch)}
        linesOf={withValues ? linesOf : undefined}
      />
      {labelled.map(({ column = "start" }, offset) => (
        <text key={column} className="aside" x={place(range[0] + offset, 0).x + 0.25 * rem} y={height / 2 + 1.15 * rem}>
          <SvgRich>{k < 0n ? "$−P$" : "$+P$"}</SvgRich>
        </text>
      ))}
    </>
  );
}

/** The whole of a long ladder as its bits: a tick on whichever rail is doubled. */
const BitOverview = memo(function BitOverview({ rungs, view }: { rungs: readonly Rung[]; view: Viewport }) {
  const { originX, scaleX, rem } = view;
  const ticks = rungs.map(({ bit }, rung) =>
    bit === undefined ? "" : `M${(originX + (rung + 0.5) * scaleX).toFixed(1)},${0.6 * rem * bit}v${0.6 * rem}`,
  );
  return <path className="bit-overview" strokeWidth={scaleX} d={ticks.join("")} />;
});

function Contents({ ladder, now, onRung, view }: Props & { view: Viewport }) {
  const { rem, width, originX, scaleX } = view;
  const { rungs, curve } = ladder;
  const shown = ladderWindow(rungs.length, view, rungOf(now));
  const { range, pitch, origin, magnified, zooms } = shown;
  const [first, last] = range;
  const overview = magnified ? OVERVIEW * rem : 0;
  const height = view.height - (zooms ? TOOLS : 0.3) * rem - overview;
  const half = (height - BITS * rem) / 2;
  const bitsY = half + 1.15 * rem;
  const [left, right] = [originX + first * scaleX, originX + (last + 1) * scaleX];
  const seek = (rung: number) => onRung(Math.max(0, Math.min(rungs.length - 1, Math.floor(rung))));

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a click is a shortcut for what the stepper does
    <g
      onClick={(event) => {
        const { x, y } = pointerAt(event);
        seek(y > height ? (x - originX) / scaleX : (x - origin) / pitch);
      }}
    >
      <rect className="pointer-target" width={width} height={height + overview} />
      {now.step && <rect className="current-rung" x={origin + rungOf(now) * pitch} width={pitch} height={height} />}
      {LADDERS.map((variant, index) => (
        <g key={variant.method} data-ladder={variant.method} transform={`translate(0 ${index * (half + BITS * rem)})`}>
          <Heading {...variant} {...{ curve, view }} />
          <LadderRow {...shown} {...{ ladder, now, rem }} method={variant.method} height={half} />
        </g>
      ))}
      {rungs.slice(first + 1, last + 1).map(({ bit, column }, offset) => (
        <text key={column} className="bit middle strong" x={origin + (first + offset + 1.5) * pitch} y={bitsY}>
          {pitch > 4 * rem ? `bit = ${bit}` : bit}
        </text>
      ))}
      {magnified && (
        <g transform={`translate(0 ${height + 1.3 * rem})`}>
          <path className="lens" d={`M0,${-1.1 * rem}L${left},0H${right}L${width},${-1.1 * rem}Z`} />
          <BitOverview rungs={rungs} view={view} />
          <rect className="lens-window stroked" x={left} width={right - left} height={1.2 * rem} />
        </g>
      )}
    </g>
  );
}

export function Ladders(props: Props) {
  const { length } = props.ladder.rungs;
  return (
    <Zoomable
      className="drawing huff"
      label={`Montgomery's ladder of ${plural(length, "rung")}, in XZ and in WZ coordinates`}
      world={{ width: length, height: 1 }}
      framing={FRAMING}
      focus={props.now.phase === "rest" ? undefined : { x: rungOf(props.now) + 0.5, y: 0.5 }}
    >
      {(view) => <Contents {...props} view={view} />}
    </Zoomable>
  );
}

import { memo, useMemo } from "react";
import type { Curve } from "scalarscope";
import { pointerAt } from "../../figures/points/Cloud.tsx";
import { plural } from "../../model/format.ts";
import type { Framing, Viewport } from "../../ui/drawing/viewport.ts";
import { Zoomable } from "../../ui/drawing/Zoomable.tsx";
import type { Climb } from "./climb.ts";
import { LADDERS, LadderRow } from "./LadderRow.tsx";
import { LARGEST_PITCH, stretchOf } from "./ladderLayout.ts";
import type { Moment } from "./moment.ts";
import { type Rung, rungAfter } from "./rungs.ts";

const FRAMING: Framing = { inset: { left: 0.5, right: 0.5 }, largestUnit: LARGEST_PITCH };
/** In rem: the row of bits between the ladders, the ribbon under them, and the strip for the zoom buttons. */
const [BITS, RIBBON, TOOLS] = [1.6, 2.6, 3];

interface Props {
  readonly curve: Curve;
  readonly climb: Climb;
  readonly moment: Moment;
  readonly onRung: (rung: number) => void;
}

/** The whole of a long ladder as its bits: a tick on whichever rail is doubled. */
const Ribbon = memo(function Ribbon({ rungs, view }: { rungs: readonly Rung[]; view: Viewport }) {
  const { originX, scaleX, rem } = view;
  const ticks = rungs.map(({ bit }, rung) =>
    bit === undefined ? "" : `M${(originX + (rung + 0.5) * scaleX).toFixed(1)},${0.6 * rem * bit}v${0.6 * rem}`,
  );
  return <path className="ribbon" strokeWidth={scaleX} d={ticks.join("")} />;
});

function Contents({ curve, climb, moment, onRung, view }: Props & { view: Viewport }) {
  const { rem, width, originX, scaleX } = view;
  const { rungs } = climb;
  const stretch = stretchOf(rungs.length, view, rungAfter(moment.done));
  const { window, pitch, origin, magnified, zooms } = stretch;
  const [first, last] = window;
  const height = view.height - ((zooms ? TOOLS : 0.3) + (magnified ? RIBBON : 0)) * rem;
  const half = (height - BITS * rem) / 2;
  const overall = (rung: number) => originX + rung * scaleX;
  const seek = (rung: number) => onRung(Math.max(0, Math.min(rungs.length - 1, Math.floor(rung))));

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a click is a shortcut for what the stepper does
    <g
      className="ladders"
      onClick={(event) => {
        const { x, y } = pointerAt(event);
        seek(y > height ? (x - originX) / scaleX : (x - origin) / pitch);
      }}
    >
      <rect className="cloud-target" width={width} height={height + (magnified ? RIBBON * rem : 0)} />
      {moment.phase === "ladder" && (
        <rect className="present" x={origin + rungAfter(moment.done) * pitch} width={pitch} height={height} />
      )}
      {LADDERS.map((ladder, index) => (
        <LadderRow
          key={ladder.method}
          {...{ ladder, curve, climb, moment, stretch }}
          size={view}
          top={index * (half + BITS * rem)}
          height={half}
        />
      ))}
      {rungs.slice(first + 1, last + 1).map(({ bit, column }, offset) => (
        <text key={column} className="bit" x={origin + (first + offset + 1.5) * pitch} y={half + 1.15 * rem}>
          {pitch > 4 * rem ? `bit = ${bit}` : bit}
        </text>
      ))}
      {magnified && (
        <g transform={`translate(0 ${height + 1.3 * rem})`}>
          <path
            className="lens"
            d={`M0,${-1.1 * rem}L${overall(first)},0H${overall(last + 1)}L${width},${-1.1 * rem}Z`}
          />
          <Ribbon rungs={rungs} view={view} />
          <rect className="lens-window" x={overall(first)} width={(last + 1 - first) * scaleX} height={1.2 * rem} />
        </g>
      )}
    </g>
  );
}

/** The thing to see: the same ladder twice, its rails always P apart, with other numbers in the knots. */
export function Ladders(props: Props) {
  const { length } = props.climb.rungs;
  const world = useMemo(() => ({ width: length, height: 1 }), [length]);
  const { phase, done } = props.moment;
  return (
    <Zoomable
      className="drawing huff"
      label={`Montgomery's ladder of ${plural(length, "rung")}, in XZ and in WZ coordinates`}
      world={world}
      framing={FRAMING}
      focus={phase === "rest" ? undefined : { x: rungAfter(done) + 0.5, y: 0.5 }}
    >
      {(view) => <Contents {...props} view={view} />}
    </Zoomable>
  );
}

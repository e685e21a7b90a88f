import { memo } from "react";
import type { Prices } from "../../model/cost.ts";
import { OperationMarks } from "../../ui/drawing/OperationMark.tsx";
import type { Viewport } from "../../ui/drawing/viewport.ts";
import { type Burst, type Lane, waveOf } from "./layout.ts";

export interface Rows {
  readonly title: number;
  readonly peak: number;
  readonly floor: number;
  readonly marks: number;
  readonly notes: number;
  readonly bottom: number;
}

/** Where a lane's name, trace, operations and reading go, in a band of the figure. A hidden reading takes no room. */
export function rowsOf(top: number, height: number, rem: number, hide = false): Rows {
  const line = Math.min(1.35 * rem, height / 4.6);
  const bottom = top + height - 0.25 * line;
  const floor = bottom - (hide ? 1.05 : 2.05) * line;
  const peak = top + 1.4 * line;
  return { title: peak - 0.7 * line, peak, floor, marks: floor + 0.48 * line, notes: bottom - 0.45 * line, bottom };
}

interface Props {
  readonly lane: Lane;
  readonly view: Viewport;
  readonly rows: Rows;
  readonly timePerColumn: number;
  readonly prices: Prices;
  readonly hide: boolean;
}

/** One method's trace, over the operations that it shows and the digits that they spell. */
export const Trace = memo(function Trace({ lane, view, rows, timePerColumn, prices, hide }: Props) {
  const { rem, originX, scaleX: pitch, width } = view;
  const { peak, floor } = rows;
  const xOf = (time: number) => Math.round(10 * (originX + (time * pitch) / timePerColumn)) / 10;
  const inSight = ({ start, end }: Pick<Burst, "start" | "end">) => xOf(end) > 0 && xOf(start) < width;
  const bursts = lane.bursts.filter(inSight);

  const byKind = [...new Set(bursts.map(({ seen }) => seen))].map((kind) => ({
    kind,
    own: bursts.filter(({ seen }) => seen === kind),
  }));

  // From afar the peaks would merge, so each operation is a bar: additions tall, and the rest short.
  if (pitch < 0.5 * rem) {
    return byKind.map(({ kind, own }) => {
      const top = kind === "add" ? peak : (peak + rows.bottom) / 2;
      const bars = own.map(({ start, end }) => `M${xOf(start)},${top}H${xOf(end)}V${rows.bottom}H${xOf(start)}Z`);
      return <path key={kind} className="mark" data-operation={kind} d={bars.join("")} />;
    });
  }

  const wave = (burst: Burst) =>
    `M${waveOf(burst, prices)
      .map(([time, height]) => `${xOf(time)},${(floor - height * (floor - peak)).toFixed(1)}`)
      .join(" ")}`;
  const spots = bursts.map(({ seen, start, end }) => ({ kind: seen, x: xOf((start + end) / 2), y: rows.marks }));
  const notes = lane.notes
    .map((note) => ({ ...note, start: lane.bursts[note.first]?.start ?? 0, end: lane.bursts[note.last]?.end ?? 0 }))
    .filter((note) => !hide && inSight(note));
  const brace = (rows.marks + rows.notes) / 2 - 0.05 * rem;
  return (
    <>
      <path
        className="floor"
        d={`M${Math.max(0, xOf(0))},${floor}H${Math.min(width, xOf(lane.bursts.at(-1)?.end ?? 0))}`}
      />
      {byKind.map(({ kind, own }) => (
        <path
          key={kind}
          className="wave"
          data-operation={kind}
          d={own.map(wave).join("")}
          strokeWidth={Math.min(0.075 * rem, pitch / 30)}
        />
      ))}
      <OperationMarks spots={spots} radius={Math.min(0.33 * rem, 0.3 * pitch)} />
      <path
        className="braces"
        d={notes.map(({ start, end }) => `M${xOf(start)},${brace - 3}v3H${xOf(end)}v-3`).join("")}
      />
      {notes.map(({ first, start, end, text, choices }) => (
        <text
          key={first}
          className="read"
          data-certain={choices === 1}
          x={xOf((start + end) / 2)}
          y={rows.notes}
          fontSize={Math.min(1.15 * rem, Math.max(0.7 * rem, 0.95 * pitch))}
        >
          {text}
        </text>
      ))}
    </>
  );
});

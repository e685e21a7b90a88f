import { use } from "react";
import { HEIGHT, PAD, QUICK_METHODS, QuickTimings, WIDTH } from "../../figures/thumbnail.ts";
import { isDisturbed } from "../../model/benchmark/statistics.ts";
import { duration } from "../../model/format.ts";
import { methodLabel } from "../../model/methods.ts";
import { dots } from "../../ui/drawing/geometry.ts";

const ROOM = WIDTH - 2 * PAD;

/** The front page's own short run: a dot for each batch, as it arrives. */
export default function Thumbnail() {
  const rows = use(QuickTimings);
  const longest = 1.25 * Math.max(0, ...rows.map(({ median }) => median || 0));
  const pitch = (HEIGHT - 2 * PAD + 4) / QUICK_METHODS.length;
  return QUICK_METHODS.map((name, index) => {
    const { times = [], median = 0, lost = 0 } = rows.find((row) => row.name === name) ?? {};
    const top = PAD + 7 + index * pitch;
    const x = (time: number) => PAD + ROOM * Math.min(1, time / longest);
    const batches = times.map((time, round) => ({ x: x(time), y: top + 8 + (round % 3) * 2 }));
    return (
      <g key={name} fontSize={11.5}>
        <text x={PAD} y={top}>
          {methodLabel(name)}
        </text>
        <path className="hairline" d={`M${PAD},${top + 10}h${ROOM}`} />
        {times.length > 0 && (
          <>
            <text x={WIDTH - PAD} y={top} textAnchor="end" fill="var(--muted)">
              {isDisturbed({ times, lost }) ? "busy" : duration(median)}
            </text>
            <path fill="var(--series-1)" opacity={0.55} d={dots(batches, 2.4)} />
            <path className="stroked" d={`M${x(median)},${top + 5}v10`} />
          </>
        )}
      </g>
    );
  });
}

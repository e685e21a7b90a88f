import { curve } from "scalarscope";
import { PAD, WIDTH } from "../../figures/thumbnail.ts";
import { modelPrices } from "../../model/cost.ts";
import { pathThrough } from "../../ui/drawing/geometry.ts";
import { endOf, observe, timedDigits, waveOf } from "./layout.ts";

const KEY = 0b101101n;
const PEAK = 27;

/** The modelled trace of one key, which double-and-add spells out and the ladder does not. */
export default function Thumbnail() {
  const { G, field } = curve("P-256");
  return ["binary", "ladder"].map((method, row) => {
    const run = observe(G, KEY, method);
    const scale = (WIDTH - 2 * PAD) / endOf(run);
    const toPixels = ([time, height]: [number, number]) => ({ x: scale * time, y: 7 + PEAK * (1 - height) });
    return (
      <g key={method} transform={`translate(${PAD} ${PAD + 8 + 76 * row})`}>
        <text>{run.label}</text>
        {run.bursts.map((burst) => (
          <path
            key={burst.start}
            className="tinted"
            strokeWidth={0.7}
            data-operation={burst.seen}
            d={pathThrough(waveOf(burst, modelPrices(field)).map(toPixels))}
          />
        ))}
        <g className="middle" fontSize={15}>
          {timedDigits(run).map(({ start, end, text, choices }) => (
            <text
              key={start}
              className={choices > 1 ? "muted" : "strong"}
              x={(scale * (start + end)) / 2}
              y={PEAK + 24}
            >
              {text}
            </text>
          ))}
        </g>
      </g>
    );
  });
}

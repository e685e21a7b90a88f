import { curve } from "scalarscope";
import { PAD, WIDTH } from "../../figures/thumbnail.ts";
import { modelPrices } from "../../model/cost.ts";
import { pathThrough } from "../../ui/drawing/geometry.ts";
import { observe, waveOf } from "./layout.ts";

const KEY = 0b101101n;
const PEAK = 27;

/** The modelled trace of one key, which double-and-add spells out and the ladder does not. */
export default function Thumbnail() {
  const { G, field } = curve("P-256");
  return ["binary", "ladder"].map((method, row) => {
    const { label, bursts, digits } = observe(G, KEY, method);
    const scale = (WIDTH - 2 * PAD) / (bursts.at(-1)?.end ?? 1);
    const toPixels = ([time, height]: [number, number]) => ({ x: scale * time, y: 7 + PEAK * (1 - height) });
    return (
      <g key={method} transform={`translate(${PAD} ${PAD + 8 + 76 * row})`}>
        <text>{label}</text>
        {bursts.map((burst) => (
          <path
            key={burst.start}
            className="tinted"
            strokeWidth={0.7}
            data-operation={burst.seen}
            d={pathThrough(waveOf(burst, modelPrices(field)).map(toPixels))}
          />
        ))}
        {digits.map(({ first, last, text, choices }) => (
          <text
            key={first}
            x={(scale * ((bursts[first]?.start ?? 0) + (bursts[last]?.end ?? 0))) / 2}
            y={PEAK + 24}
            textAnchor="middle"
            fontSize={15}
            fontWeight={choices === 1 ? 700 : undefined}
            fill={choices === 1 ? undefined : "var(--muted)"}
          >
            {text}
          </text>
        ))}
      </g>
    );
  });
}

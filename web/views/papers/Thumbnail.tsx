import { transitions } from "scalarscope-inspect";
import { PAD, WIDTH } from "../../figures/thumbnail.ts";
import { bitsPerColumn, exactShares } from "../../model/markov.ts";

/** Doublings for each bit of the scalar, by window, as Table 1 of Adikari, Dimitrov and Imbert prints them. */
const PRINTED = [
  [6, "0.46"],
  [12, "0.56"],
  [18, "0.63"],
  [24, "0.34"],
  [36, "0.43"],
] as const;

/** One row of a paper's table beside the same numbers worked out here. Two of its cells have changed places. */
export default function Thumbnail() {
  return (
    <>
      <text className="muted" y={PAD + 9} textAnchor="end">
        <tspan x={140}>printed</tspan>
        <tspan x={196}>here</tspan>
      </text>
      {PRINTED.map(([w, printed], row) => {
        const { double, triple } = exactShares(transitions("hbtf", w));
        const here = (double.value / bitsPerColumn(double.value, triple.value)).toFixed(2);
        return (
          <g key={w} transform={`translate(0 ${PAD + 34 + 25.5 * row})`} fontSize={14}>
            <path className="hairline" d={`M${PAD},-18H${WIDTH - PAD}`} />
            <text x={PAD}>{w}-HBTF</text>
            <text x={140} textAnchor="end">
              {printed}
            </text>
            <text x={196} textAnchor="end" fontWeight={700}>
              {here}
            </text>
            {here === printed ? (
              <rect x={213} y={-10} width={11} height={11} fill="var(--series-2)" />
            ) : (
              <path className="stroked" color="var(--danger)" d="M214,-9l9,9m0,-9l-9,9" />
            )}
          </g>
        );
      })}
    </>
  );
}

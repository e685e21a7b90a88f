import { exampleLane, intervalPaths } from "../../figures/lanes.ts";
import { HEIGHT, PAD, scalarOfLength, WIDTH } from "../../figures/thumbnail.ts";
import { methodLabel } from "../../model/methods.ts";

const METHODS = ["binary", "naf", "hbtns", "db-greedy", "db-optimal"];

/** One scalar by several methods, short enough that each operation can be seen. */
export default function Thumbnail() {
  const k = scalarOfLength(32);
  const lanes = METHODS.map((method) => ({ method, ...exampleLane("K-163", k, { method }) }));
  const rows = lanes.toSorted((a, b) => a.cost - b.cost);
  const scale = (WIDTH - 2 * PAD) / (rows.at(-1)?.cost ?? 1);
  const pitch = (HEIGHT - 2 * PAD + 6) / rows.length;
  return rows.map(({ method, intervals }, row) => (
    <g key={method} transform={`translate(${PAD} ${PAD - 3 + row * pitch})`}>
      <text y={10} fontSize={11.5} fontWeight={row === 0 ? 700 : undefined}>
        {methodLabel(method)}
      </text>
      {intervalPaths(intervals, scale, 13.5, 12).map(([kind, d]) => (
        <path key={kind} className="lane-steps" data-operation={kind} d={d} />
      ))}
    </g>
  ));
}

import { HEIGHT, PAD, WIDTH } from "../../figures/thumbnail.ts";
import { methodLabel } from "../../model/methods.ts";
import { scalarOfLength, stripOf, tilePaths } from "../home/strips.ts";

const METHODS = ["binary", "naf", "hbtns", "db-greedy", "db-optimal"];

/** One scalar by several methods, short enough that each operation can be seen. */
export default function Thumbnail() {
  const k = scalarOfLength(32);
  const rows = METHODS.map((method) => ({ method, ...stripOf("K-163", k, { method }) })).sort(
    (a, b) => a.cost - b.cost,
  );
  const scale = (WIDTH - 2 * PAD) / (rows.at(-1)?.cost ?? 1);
  const pitch = (HEIGHT - 2 * PAD + 6) / rows.length;
  return rows.map(({ method, tiles }, row) => (
    <g key={method} transform={`translate(${PAD} ${PAD - 3 + row * pitch})`}>
      <text y={10} fontSize={11.5} fontWeight={row === 0 ? 700 : undefined}>
        {methodLabel(method)}
      </text>
      {tilePaths(tiles, scale, 13.5, 12).map(([kind, d]) => (
        <path key={kind} className="tiles" data-operation={kind} d={d} />
      ))}
    </g>
  ));
}

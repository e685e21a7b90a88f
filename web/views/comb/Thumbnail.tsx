import { range } from "d3-array";
import { curve, recode } from "scalarscope";
import { PAD, scalarOfLength, WIDTH } from "../../figures/thumbnail.ts";

const W = 4;
const COLUMNS = 11;
const CELL = (WIDTH - 2 * PAD) / COLUMNS;
const ENTRIES = 2 ** W - 1;
const FOOT = PAD + W * CELL + 1;
const SHELF = 126;

const columnX = (column: number) => PAD + (column + 0.5) * CELL;
const entryX = (entry: number) => PAD + ((entry - 0.5) * (WIDTH - 2 * PAD)) / ENTRIES;
const thread = (column: number, entry: number) =>
  `M${columnX(column)},${FOOT}C${columnX(column)},${SHELF - 8} ${entryX(entry)},${FOOT + 8} ${entryX(entry)},${SHELF - 2}`;

/** A column of bits, top row first. Large ones show their digits. */
function Bits({ value, x, top, size }: { value: number; x: number; top: number; size: number }) {
  return range(W).map((row) => {
    const bit = (value >> row) & 1;
    const y = top + (W - 1 - row) * size;
    const colour = `var(--series-${[1, 2, 4, 5][row]})`;
    return (
      <g key={row} fill={colour}>
        <rect x={x - size / 2 + 0.6} y={y + 0.6} width={size - 1.2} height={size - 1.2} opacity={bit ? 1 : 0.14} />
        {size === CELL && (
          <text x={x} y={y + size / 2 + 4} textAnchor="middle" fill={bit ? "var(--surface)" : colour}>
            {bit}
          </text>
        )}
      </g>
    );
  });
}

/** The last few columns of a comb's matrix, each of which picks an entry of the table. */
export default function Thumbnail() {
  const { digits } = recode(scalarOfLength(162), { method: "comb", w: W, curve: curve("K-163") });
  const columns = [...digits.slice(0, COLUMNS).reverse().entries()].map(([column, entry]) => ({ column, entry }));
  const reading = columns.filter(({ entry }) => entry > 0);
  const lit = reading[3];
  return (
    <>
      <path fill="none" stroke="var(--rule)" d={reading.map(({ column, entry }) => thread(column, entry)).join("")} />
      {columns.map(({ column, entry }) => (
        <Bits key={column} value={entry} x={columnX(column)} top={PAD} size={CELL} />
      ))}
      {range(1, ENTRIES + 1).map((entry) => (
        <Bits key={entry} value={entry} x={entryX(entry)} top={SHELF} size={7.5} />
      ))}
      {lit && (
        <g className="stroke">
          <rect x={columnX(lit.column) - CELL / 2} y={PAD - 1} width={CELL} height={W * CELL + 2} />
          <path d={thread(lit.column, lit.entry)} />
          <rect x={entryX(lit.entry) - 6} y={SHELF - 2} width={12} height={W * 7.5 + 4} />
        </g>
      )}
    </>
  );
}

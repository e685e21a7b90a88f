import { range } from "d3-array";
import { curve, recode } from "scalarscope";
import { PAD, scalarOfLength, WIDTH } from "../../figures/thumbnail.ts";
import { linkPath } from "../../ui/drawing/geometry.ts";
import { BitCells } from "./BitCells.tsx";
import { bitsOf } from "./comb.ts";
import { bottomOf } from "./layout.ts";

const W = 4;
const COLUMNS = 11;
const ENTRIES = 2 ** W - 1;
const CELL = (WIDTH - 2 * PAD) / COLUMNS;
const ENTRY_CELL = 7.5;
const MATRIX = { top: PAD, height: W * CELL };
const TABLE = { top: 126, height: W * ENTRY_CELL };
/** At this size of type the matrix shows its digits, and the table does not. */
const REM = 9;

const entryX = (value: number) => PAD + ((value - 0.5) * (WIDTH - 2 * PAD)) / ENTRIES;
const wireOf = ({ x, value }: { x: number; value: number }) =>
  linkPath({ x, y: bottomOf(MATRIX) + 1 }, { x: entryX(value), y: TABLE.top - 2 }, true);

/** The last few columns of a comb's matrix, each of which picks an entry of the table. */
export default function Thumbnail() {
  const { digits } = recode(scalarOfLength(162), { method: "comb", w: W, curve: curve("K-163") });
  const values = digits.slice(0, COLUMNS).reverse();
  const columns = values.map((value, index) => ({ value, x: PAD + (index + 0.5) * CELL, bits: bitsOf(value, W) }));
  const entries = range(1, ENTRIES + 1).map((value) => ({ x: entryX(value), bits: bitsOf(value, W) }));
  const wired = columns.filter(({ value }) => value > 0);
  const marked = wired[3];
  return (
    <g className="comb-drawing centred-text">
      <path fill="none" stroke="var(--rule)" d={wired.map(wireOf).join("")} />
      <BitCells columns={columns} w={W} band={MATRIX} pitch={CELL} rem={REM} />
      <BitCells columns={entries} w={W} band={TABLE} pitch={ENTRY_CELL} rem={REM} />
      {marked && (
        <g className="stroked">
          <rect x={marked.x - CELL / 2} y={MATRIX.top - 1} width={CELL} height={MATRIX.height + 2} />
          <path d={wireOf(marked)} />
          <rect x={entryX(marked.value) - 6} y={TABLE.top - 2} width={12} height={TABLE.height + 4} />
        </g>
      )}
    </g>
  );
}

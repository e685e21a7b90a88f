// How verdicts are shown: as a tile, as a word, for a whole claim, and for each of its checks.
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { LongNumber } from "../../ui/text/LongNumber.tsx";
import { type Check, gridOf, headsOf, tallyText, VERDICTS, type Verdict } from "./claim.ts";
import type { Outcome } from "./results.ts";

const HALF = 0.42;

/** Each verdict's shape, about the centre of a unit cell: a square, a dash, a cross, a triangle and a ring. */
const SHAPES: Readonly<Record<Verdict, string>> = {
  holds: `m${-HALF},${-HALF}h${2 * HALF}v${2 * HALF}h${-2 * HALF}Z`,
  noise: `m${-HALF},-0.16h${2 * HALF}v0.32h${-2 * HALF}Z`,
  differs: "m-0.32,-0.32l0.64,0.64m0,-0.64l-0.64,0.64",
  disturbed: "m0,-0.32l0.36,0.64h-0.72Z",
  pending: "m-0.3,0a0.3,0.3 0 1 0 0.6,0a0.3,0.3 0 1 0 -0.6,0",
};

export const Tile = ({ verdict, x, y }: { verdict: Verdict; x: number; y: number }) => (
  <path className="painted" data-verdict={verdict} d={`M${x + 0.5},${y + 0.5}${SHAPES[verdict]}`} />
);

const Mark = ({ verdict }: { verdict: Verdict }) => (
  <svg className="verdict-mark" viewBox="0 0 1 1" aria-hidden="true">
    <Tile verdict={verdict} x={0} y={0} />
  </svg>
);

export const VerdictWord = ({ verdict }: { verdict: Verdict }) => (
  <span className="strong" data-verdict={verdict}>
    <Mark verdict={verdict} /> {VERDICTS[verdict].words}
  </span>
);

const Value = ({ text }: { text: string }) => (text.startsWith("0x") ? <LongNumber value={text} most={13} /> : text);

const Cell = ({ check: { printed, ours, verdict, aside }, terse }: { check: Check; terse: boolean }) => (
  <div className="check">
    <span className="muted">
      <Value text={printed} />
    </span>
    <span className="check-ours">
      <Value text={ours} /> <Mark verdict={verdict} />
      <span className="visually-hidden">{VERDICTS[verdict].words}</span>
    </span>
    {aside && !terse && <small className="muted">{aside}</small>}
  </div>
);

/** Every number of a claim: the paper's above, ours below. `terse` leaves out the remarks. */
export function CheckTable({ outcome: { claim, checks }, terse = false }: { outcome: Outcome; terse?: boolean }) {
  const { columns, rows } = gridOf(checks);
  const [printed, ours] = headsOf(claim);
  const legend = (
    <div className="check">
      <span className="muted">{printed}</span>
      <span className="check-ours">{ours}</span>
    </div>
  );
  return (
    <div className="check-table">
      <DataTable
        caption={`${claim.source}${terse ? "" : " in full"}: ${printed}, then ${ours}`}
        rows={rows}
        columns={[
          { head: legend, cell: ({ row }) => row },
          ...columns.map((column, index) => ({
            head: column || <span className="visually-hidden">Values</span>,
            numeric: true,
            cell: ({ cells }: (typeof rows)[number]) => cells[index] && <Cell check={cells[index]} terse={terse} />,
          })),
        ]}
      />
    </div>
  );
}

/** The claim as the paper makes it, then our verdict and the reason. */
export function ClaimVerdict({ outcome: { claim, verdict, checks, why } }: { outcome: Outcome }) {
  const counted = claim.basis !== "misprint" && verdict !== "pending";
  return (
    <div className="claim-verdict stack">
      <blockquote>{claim.statement}</blockquote>
      <p>
        <VerdictWord verdict={verdict} />
        {counted && <span className="muted"> ({tallyText(checks)})</span>}. {why}
      </p>
    </div>
  );
}

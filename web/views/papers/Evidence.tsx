import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { LongNumber } from "../../ui/text/LongNumber.tsx";
import { type Check, gridOf, headsOf, tallyText, VERDICT_WORDS } from "./claim.ts";
import { Mark, VerdictWord } from "./Mark.tsx";
import type { Outcome } from "./papers.ts";

const Value = ({ text }: { text: string }) => (text.startsWith("0x") ? <LongNumber value={text} most={13} /> : text);

const Cell = ({ check: { printed, ours, verdict, aside }, terse }: { check: Check; terse: boolean }) => (
  <div className="check" data-verdict={verdict}>
    <span className="check-printed">
      <Value text={printed} />
    </span>
    <span className="check-ours">
      <Value text={ours} /> <Mark verdict={verdict} />
      <span className="visually-hidden">{VERDICT_WORDS[verdict]}</span>
    </span>
    {aside && !terse && <span className="check-aside">{aside}</span>}
  </div>
);

/** Every number of a claim: the paper's above, ours below. `terse` leaves out the remarks. */
export function Evidence({ outcome: { claim, checks }, terse = false }: { outcome: Outcome; terse?: boolean }) {
  const { columns, rows } = gridOf(checks);
  const [printed, ours] = headsOf(claim);
  const key = (
    <div className="check">
      <span className="check-printed">{printed}</span>
      <span className="check-ours">{ours}</span>
    </div>
  );
  return (
    <div className="evidence">
      <DataTable
        caption={`${claim.source}${terse ? "" : " in full"}: ${printed}, then ${ours}`}
        rows={rows}
        columns={[
          { head: key, cell: ({ row }) => row },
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
export function Ruling({ outcome: { claim, verdict, checks, why } }: { outcome: Outcome }) {
  const counted = claim.basis !== "misprint" && verdict !== "pending";
  return (
    <div className="ruling">
      <blockquote>{claim.statement}</blockquote>
      <p>
        <VerdictWord verdict={verdict} />
        {counted && <span className="muted"> ({tallyText(checks)})</span>}. {why}
      </p>
    </div>
  );
}

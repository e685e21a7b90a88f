import type { CurveReport } from "../../model/benchmark/report.ts";
import { doubtOfPrices, measuredPrices } from "../../model/benchmark/report.ts";
import { FIELD_OPERATION_WORDS, FIELD_OPERATIONS, type FieldOperation } from "../../model/cost.ts";
import { decimal, duration } from "../../model/format.ts";
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { Pane } from "../../ui/page/MainFigure.tsx";

export function FieldPane({ report, running }: { report: CurveReport; running: boolean }) {
  const prices = measuredPrices(report);
  const measured = report.field.M.times.length > 0;
  const doubt = doubtOfPrices(report);
  const inM = (price: number) => decimal(price / prices.M, price < 10 * prices.M ? 2 : 0);
  const words = (operation: FieldOperation) => (operation === "m" ? "by a constant" : FIELD_OPERATION_WORDS[operation]);
  return (
    <Pane title="In the field" aside={report.curve}>
      <div className="field-prices">
        <DataTable
          caption={`Field operations on ${report.curve}`}
          rows={FIELD_OPERATIONS}
          columns={[
            {
              head: "Operation",
              cell: (operation) => (
                <>
                  <b className="cost-text">{operation}</b> {words(operation)}
                </>
              ),
            },
            { head: "Time", cell: (operation) => measured && duration(prices[operation]), numeric: true },
            {
              head: "In M",
              cell: (operation) => (doubt ? "–" : inM(prices[operation])),
              numeric: true,
            },
          ]}
        />
        {doubt && !running && <p className="note">No prices: {doubt}.</p>}
      </div>
    </Pane>
  );
}

import { memo } from "react";
import type { Curve } from "scalarscope";
import { costFigure, costText, countsSince } from "../../model/cost.ts";
import { decimal, ratioText } from "../../model/format.ts";
import { OPERATION_WORDS, type Operation } from "../../model/operations.ts";
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { OperationWord } from "../../ui/drawing/OperationMark.tsx";
import { LongNumber } from "../../ui/text/LongNumber.tsx";
import type { Lane } from "./layout.ts";

interface Props {
  readonly lanes: readonly Lane[];
}

interface HeadlineProps extends Props {
  readonly followed: Lane | undefined;
  readonly now: number | undefined;
  /** Whether a scalar is n or more. */
  readonly reducible: boolean;
}

export function Headline({ lanes, followed, now, reducible }: HeadlineProps) {
  const winners = lanes.filter(({ wins }) => wins);
  const [winner] = winners;
  if (!winner || !followed) return null;
  if (now !== undefined) {
    const home = lanes.filter(({ cost }) => cost <= now).length;
    return (
      <p>
        After {costFigure(now)} multiplications, {home} of {lanes.length} methods have arrived.
      </p>
    );
  }
  const agree = lanes.every(({ run }) => run.result.every((value, index) => value === winner.run.result[index]));
  const names = winners.length > 2 ? `${winners.length} methods` : winners.map(({ label }) => label).join(" and ");
  const lead = followed.cost / winner.cost;
  return (
    <p>
      {agree ? `All ${lanes.length} reach the same point.` : "The methods disagree on the point, which is a fault."}{" "}
      <strong>{names}</strong> {winners.length > 1 ? "tie for first" : "wins"}
      {lead > 1.005 && Number.isFinite(lead) && `; ${followed.label} costs ${ratioText(lead)} as much`}.
      {reducible && " Only some methods first reduce the scalar modulo n."}
    </p>
  );
}

const DRAWN = (Object.keys(OPERATION_WORDS) as Operation[]).filter((operation) => operation !== "load");

export const Legend = memo(function Legend({ lanes }: Props) {
  const used = new Set(lanes.flatMap(({ intervals }) => intervals.map(({ operation }) => operation)));
  return (
    <>
      <span data-swatch="table">build a table</span>
      {DRAWN.filter((operation) => used.has(operation)).map((operation) => (
        <OperationWord key={operation} operation={operation} />
      ))}
      <span data-swatch="finish">back to (x, y)</span>
      <span className="muted" data-export="skip">
        Click a lane to follow it.
      </span>
    </>
  );
});

export const Standings = memo(function Standings({ curve, lanes }: Props & { curve: Curve }) {
  return (
    <DataTable
      caption="The methods, cheapest first"
      rows={lanes.toSorted((a, b) => a.place - b.place)}
      columns={[
        { head: "Method", cell: ({ label }) => label },
        { head: "Timing class", cell: ({ method }) => method.timing },
        { head: "Points stored", cell: ({ run }) => decimal(run.stored), numeric: true },
        { head: "Table, once", cell: ({ run }) => costText(run.counts.precompute) },
        { head: "Each scalar", cell: ({ run: { counts } }) => costText(countsSince(counts.precompute, counts.total)) },
        { head: "Cost in M", cell: ({ cost }) => costFigure(cost), numeric: true },
        { head: "Result", cell: ({ run }) => <LongNumber value={`0x${curve.point(...run.result).toHex()}`} /> },
      ]}
    />
  );
});

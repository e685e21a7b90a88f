import { memo } from "react";
import { OPERATION_WORDS } from "../../model/operations.ts";
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { Tex } from "../../ui/text/Tex.tsx";
import { KINDS } from "./forms.ts";
import type { Value } from "./graph.ts";
import type { Machine } from "./machine.ts";

const texOf = (values: readonly Value[]): string =>
  values.map(({ name, expression }) => `${name} = ${expression.replaceAll("√", "\\sqrt ")}`).join(",\\quad ");

/** Every round of the four schedules, and the sums that end them. */
export const ScheduleTable = memo(function ScheduleTable({ machines }: { machines: readonly Machine[] }) {
  const rows = machines.flatMap(({ form, graphs }) =>
    KINDS.flatMap((kind) => {
      const { rounds, products, outputs } = graphs[kind];
      const title = `${form.name} ${OPERATION_WORDS[kind].noun}`;
      const work = Array.from({ length: rounds }, (_, index) => ({
        title,
        round: String(index + 1),
        values: products.filter(({ round }) => round === index),
      }));
      return [...work, { title, round: "result", values: outputs }];
    }),
  );
  return (
    <DataTable
      caption="The products of each round"
      rows={rows}
      columns={[
        { head: "Formula", cell: ({ title }) => title },
        { head: "Round", cell: ({ round }) => round },
        { head: "Computes", cell: ({ values }) => <Tex>{texOf(values)}</Tex> },
      ]}
    />
  );
});

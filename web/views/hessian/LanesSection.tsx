import { dot, line, ruleY, text } from "@observablehq/plot";
import { useCallback, useMemo } from "react";
import type { Curve, Step } from "scalarscope";
import { decimal } from "../../model/format.ts";
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { PlotFigure } from "../../ui/drawing/PlotFigure.tsx";
import type { Size } from "../../ui/drawing/useSize.ts";
import { Section } from "../../ui/page/Section.tsx";
import { hessianForm, RIVALS, rivalForm } from "./forms.ts";
import { type Machine, machineOf } from "./machine.ts";
import { LANES } from "./state.ts";

const prose = (
  <>
    <p>
      More multipliers help only while there are products that wait for no other. The longest chain in a formula is a
      floor under its rounds, and the Hessian chains are the short ones: three products in a doubling, two in an
      addition.
    </p>
    <p>
      Smart built the Hessian and the usual form of Hessian-191 on an FPGA, and measured 11.8 ms against 17.7 ms for a
      multiplication from the right: 1.50 times as fast.
    </p>
    <p className="note">
      The model gives every product one round, squarings and constants included. Sums are free, operations never
      overlap, each is charged its general formula, and the last inversion is left out. Every schedule has the fewest
      rounds possible. In software a squaring is cheaper, and nothing here runs in parallel.
    </p>
    <p className="note">
      The idea is from Nigel Smart, <cite>The Hessian Form of an Elliptic Curve</cite>.
    </p>
  </>
);

const titleOf = ({ form }: Machine) => (form.standIn ? `${form.name} on ${form.standIn}` : form.name);

interface Props {
  readonly curve: Curve;
  readonly method: string;
  readonly steps: readonly Step[];
}

export function LanesSection({ curve, method, steps }: Props) {
  const byLanes = useMemo(() => {
    const forms = [hessianForm(curve, method), ...RIVALS.map((rival) => rivalForm(curve, method, rival))];
    return LANES.map((lanes) => forms.map((form) => machineOf(form, lanes, steps)));
  }, [curve, method, steps]);
  const options = useCallback(
    ({ rem }: Size) => {
      const data = byLanes.flatMap((row, i) =>
        row.map((machine) => ({ lanes: i + 1, form: titleOf(machine), rounds: machine.total })),
      );
      const forms = (byLanes[0] ?? []).map(titleOf);
      const place = { x: "lanes", y: "rounds" };
      const most = Math.max(1, ...data.map(({ rounds }) => rounds));
      // The lines may end on one spot, so their names stand in the empty corner.
      const key = forms.map((form, i) => ({ form, lanes: 3.4, rounds: most * (0.95 - 0.09 * i) }));
      return {
        height: 17 * rem,
        marginLeft: 3.2 * rem,
        marginTop: 1.8 * rem,
        marginBottom: 2.6 * rem,
        x: { label: "Multipliers", ticks: LANES, tickFormat: "d" },
        y: { label: "Rounds of the whole multiplication (a model)", grid: true, ticks: 5, domain: [0, most] },
        color: { domain: forms, range: [1, 2, 3].map((series) => `var(--series-${series})`) },
        symbol: { domain: forms, range: ["star", "cross", "wye"] },
        marks: [
          ruleY([0]),
          line(data, { ...place, stroke: "form", strokeWidth: 2 }),
          dot([...data, ...key], { ...place, fill: "form", symbol: "form", r: 0.3 * rem }),
          text(key, { ...place, text: "form", fill: "form", textAnchor: "start", dx: 0.7 * rem, fontWeight: 600 }),
        ],
      };
    },
    [byLanes],
  );
  return (
    <Section title="From one lane to six" prose={prose}>
      <PlotFigure label="The rounds of the whole multiplication against the number of multipliers" options={options} />
      <DataTable
        caption="Rounds of a doubling, of an addition and of the whole multiplication"
        rows={byLanes}
        columns={[
          { head: "Multipliers", cell: (_, index) => index + 1 },
          ...(byLanes[0] ?? []).map((first, column) => ({
            head: titleOf(first),
            numeric: true,
            cell: (row: Machine[]) => {
              const { graphs, total } = row[column] ?? first;
              return (
                <>
                  <span className="muted">
                    {graphs.double.rounds} and {graphs.add.rounds}:
                  </span>{" "}
                  {decimal(total)}
                </>
              );
            },
          })),
        ]}
      />
      <p className="note">
        Each entry gives the rounds of a doubling and of an addition, then of the whole multiplication.
      </p>
    </Section>
  );
}

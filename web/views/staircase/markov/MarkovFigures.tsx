import * as Plot from "@observablehq/plot";
import { useCallback, useMemo } from "react";
import { useJob } from "../../../app/worker/useJob.ts";
import { decimal, plural, signed } from "../../../model/format.ts";
import { bitsPerColumn, type MarkovChain } from "../../../model/markov.ts";
import { operationOfDigit } from "../../../model/operations.ts";
import { DataTable } from "../../../ui/drawing/DataTable.tsx";
import { OperationWord } from "../../../ui/drawing/OperationMark.tsx";
import { PlotFigure } from "../../../ui/drawing/PlotFigure.tsx";
import type { Size } from "../../../ui/drawing/useSize.ts";
import { JobStatus } from "../../../ui/page/JobStatus.tsx";
import { Unfold } from "../../../ui/page/Section.tsx";
import type { Study, study } from "../jobs.ts";
import { StateGraph } from "./StateGraph.tsx";

/** With more states than this the arrows are a blur, and the bars stand alone. */
export const MOST_STATES_DRAWN = 36;

function stateRows({ states }: MarkovChain, found: Study | undefined) {
  return states.map((state, index) => {
    const digit = state.digits.find((candidate) => candidate !== 0);
    return {
      ...state,
      label: state.residues.join(","),
      colour: digit === undefined ? "var(--faint)" : `var(--${operationOfDigit(digit)})`,
      fraction: found?.exact.states[index]?.text,
      exact: found?.exact.states[index]?.value,
      sampled: found?.sampled.states[index],
    };
  });
}

function sharePlot(rows: ReturnType<typeof stateRows>, modulus: number, { rem, width }: Size): Plot.PlotOptions {
  const pitch = (width - 3 * rem) / rows.length;
  const stride = Math.ceil((2.2 * rem) / pitch);
  const labels = rows.map(({ label }) => label);
  return {
    height: 17 * rem,
    marginLeft: 2.6 * rem,
    marginRight: 0.5 * rem,
    marginTop: 2.4 * rem,
    marginBottom: 2.6 * rem,
    x: {
      type: "band",
      domain: labels,
      ticks: labels.filter((_, index) => index % stride === 0),
      tickSize: 0,
      padding: 0.25,
      label: `Residue modulo ${modulus}`,
    },
    y: {
      label: "Share of columns",
      labelArrow: false,
      grid: true,
      ticks: 4,
      tickSize: 0,
      tickFormat: "~%",
      zero: true,
    },
    color: { type: "identity" },
    marks: [
      Plot.barY(rows, { x: "label", y: "exact", fill: "colour", fillOpacity: 0.6 }),
      Plot.dot(rows, { x: "label", y: "sampled", fill: "currentColor", r: Math.min(0.22 * rem, 0.4 * pitch) }),
      pitch > 2.2 * rem ? Plot.text(rows, { x: "label", y: "exact", text: "fraction", dy: -0.85 * rem }) : null,
    ],
  };
}

function Averages({ found: { exact, sampled } }: { found: Study }) {
  const kinds = [
    ["double", "double", "Columns of base 2"],
    ["triple", "triple", "Columns of base 3"],
    ["nonzero", "add", "Columns with a digit"],
  ] as const;
  const bits = bitsPerColumn(exact.double.value, exact.triple.value);
  return (
    <DataTable
      caption="The share of each kind of column"
      rows={kinds}
      columns={[
        { head: "Kind", cell: ([, operation, words]) => <OperationWord operation={operation}>{words}</OperationWord> },
        { head: "Exact share", cell: ([kind]) => exact[kind].text, numeric: true },
        { head: "As a decimal", cell: ([kind]) => decimal(exact[kind].value, 4), numeric: true },
        { head: "Sampled", cell: ([kind]) => decimal(sampled[kind], 4), numeric: true },
        { head: "Per bit of the scalar", cell: ([kind]) => decimal(exact[kind].value / bits, 4), numeric: true },
      ]}
    />
  );
}

export function MarkovFigures({ markov, method, w }: { markov: MarkovChain; method: string; w: number | undefined }) {
  const job = useJob<typeof study>(
    "staircase/study",
    useMemo(() => ({ method, w }), [method, w]),
  );
  const found = job.result ?? job.progress?.partial;
  const rows = useMemo(() => stateRows(markov, found), [markov, found]);
  const options = useCallback((size: Size) => sharePlot(rows, markov.modulus, size), [rows, markov]);

  return (
    <>
      <div className="markov-figures">
        {rows.length <= MOST_STATES_DRAWN && <StateGraph markov={markov} />}
        <PlotFigure label="The exact and the sampled share of each state" options={options} />
      </div>
      {found && <Averages found={found} />}
      <div className="markov-status">
        <p className="note">
          {found &&
            `Sampled from ${plural(found.columns, "column")} in ${plural(found.scalars, "recoding")} of ${decimal(found.bits)} random bits.`}
        </p>
        <JobStatus job={job} doing="Sampling" />
      </div>
      <Unfold summary="The chain as a table">
        <DataTable
          caption="Every state of the Markov chain"
          rows={rows}
          columns={[
            { head: "Residue", cell: ({ label }) => label },
            { head: "Digit", cell: ({ digits }) => digits.map(signed).join(", ") },
            { head: "Base", cell: ({ base }) => base },
            { head: "Goes to", cell: ({ next }) => next.map((index) => rows[index]?.label).join(" · ") },
            { head: "Exact", cell: ({ fraction }) => fraction, numeric: true },
            { head: "Sampled", cell: ({ sampled }) => sampled !== undefined && decimal(sampled, 4), numeric: true },
          ]}
        />
      </Unfold>
    </>
  );
}

import { useCallback } from "react";
import { openStep } from "scalarscope-inspect";
import { methodLabel } from "../../model/methods.ts";
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { Unfold } from "../../ui/page/Section.tsx";
import { StepFormula, StepTable } from "../../ui/run/details.tsx";
import { Rich } from "../../ui/text/Tex.tsx";
import type { Lane } from "./layout.ts";
import { candidatesText } from "./observer.ts";
import type { State } from "./state.ts";

interface Props {
  readonly state: State;
  readonly lanes: readonly Lane[];
  readonly stepped: Lane;
  readonly step: number;
}

const lettersOf = ({ bursts }: Lane): string => bursts.map(({ seen }) => seen.charAt(0).toUpperCase()).join(" ");

/** What unfolds under the figure. While the key is hidden, that is only what the observer sees. */
export function Depth({ state: { P, k, curve, hide }, lanes, stepped, step }: Props) {
  const { steps, skipped, method, w } = stepped;
  const { field } = curve;
  const open = useCallback(
    (index: number) => openStep(P, k, { method, w }, skipped + index),
    [P, k, method, w, skipped],
  );
  const wrapped = (text: string) => <span className="leak-letters">{text}</span>;
  return (
    <>
      {!hide && (
        <Unfold summary="Open this step: its formula, with the real field values">
          <StepFormula {...{ steps, step, open, field }} />
        </Unfold>
      )}
      <Unfold summary="The figure as a table">
        <DataTable
          caption="What the observer sees and reads"
          rows={lanes}
          columns={[
            { head: "Method", cell: (lane) => methodLabel(lane.method, lane.w) },
            { head: "Operations seen, by initial", cell: (lane) => wrapped(lettersOf(lane)) },
            { head: "Read", cell: ({ notes }) => wrapped(hide ? "hidden" : notes.map(({ text }) => text).join(" ")) },
            { head: "Left to try", cell: ({ candidates }) => <Rich>{candidatesText(candidates)}</Rich> },
          ]}
        />
        {!hide && <StepTable {...{ steps, field }} />}
      </Unfold>
    </>
  );
}

import "./panes.css";
import type { Chain, PairChain } from "scalarscope";
import { type Cell, hasDigit, type Walk } from "../../figures/staircase/layout.ts";
import { recodingProgress } from "../../figures/staircase/progress.ts";
import { shorten, signed } from "../../model/format.ts";
import { operationOfBase, operationOfDigit, operationsOfColumn } from "../../model/operations.ts";
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { Pane } from "../../ui/page/MainFigure.tsx";
import { Unfold } from "../../ui/page/Section.tsx";
import { DigitString } from "../../ui/run/DigitString.tsx";
import { useHoverLink } from "../../ui/run/hover.tsx";
import { Pseudocode } from "../../ui/run/panes.tsx";
import { Stepper } from "../../ui/run/Stepper.tsx";
import type { StepperState } from "../../ui/run/useStepper.ts";
import { LongNumber } from "../../ui/text/LongNumber.tsx";
import { recodingLines } from "./algorithms.ts";
import type { Scene } from "./scene.ts";
import type { State } from "./state.ts";

const LINES_SHOWN = 12;

export interface Recoding {
  readonly chain: Chain | PairChain;
  readonly walk: Walk;
  /** What is left of each scalar before each column, and after the last. */
  readonly leftovers: readonly (readonly bigint[])[];
}

/** One line for each scalar, such as 703 = 1 + 2 · 351. */
function Division({ chain, leftovers, cell }: Recoding & { cell: Cell }) {
  const base = chain.bases[cell.column] ?? 2;
  return cell.digits.map((digit, row) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the rows are k and l, in that order
    <p key={row} className="division">
      <LongNumber value={leftovers[cell.column]?.[row] ?? 0n} most={11} />
      <span>=</span>
      <span data-operation={digit === 0 ? undefined : operationOfDigit(digit)}>{signed(digit)}</span>
      <span>
        + <span data-operation={operationOfBase(base)}>{base}</span> ·{" "}
        <LongNumber value={leftovers[cell.column + 1]?.[row] ?? 0n} most={11} />
      </span>
    </p>
  ));
}

function Divisions({ done, ...recoding }: Recoding & { done: number }) {
  const link = useHoverLink();
  const room = LINES_SHOWN / (recoding.leftovers[0]?.length ?? 1);
  const first = Math.max(0, done - room);
  return (
    <Pane title="Divisions" aside="what is left = digit + base · rest">
      <ol className="divisions">
        {recoding.walk.slice(first, first + room).map((cell) => (
          <li
            key={cell.column}
            aria-current={cell.column === done - 1 ? "step" : undefined}
            data-reached={done === 0 || cell.column < done}
            {...link({ column: cell.column, operations: operationsOfColumn(recoding.chain, cell.column) })}
          >
            <Division {...recoding} cell={cell} />
          </li>
        ))}
      </ol>
    </Pane>
  );
}

/** Where the digits come from: from 2^0·3^0 to the last cell, one division at a time. */
export function recodingScene({ method, w, second }: State, recoding: Recoding, stepper: StepperState): Scene {
  const { chain, walk, leftovers } = recoding;
  const { step, seek } = stepper;
  const progress = recodingProgress(step);
  const written = walk[step - 1];
  const cell = walk[step] ?? walk.at(-1);
  const left = (leftovers[step] ?? []).map((value) => shorten(signed(value), 9)).join(" and ");
  const { lines, linesOf } = recodingLines(method.name, w, !!second);
  const narration = written && `Wrote ${written.digits.join(" and ")}, divided by ${chain.bases[written.column]}. `;

  return {
    figure: {
      progress,
      standpoint: cell && { cell, text: `${left} left` },
      onPick: ({ column }) => seek(column + 1),
      subjectOf: ({ column }) => ({ column, operations: operationsOfColumn(chain, column) }),
    },
    foot: (
      <>
        <DigitString
          chain={chain}
          current={written?.column}
          reached={progress.digitDone}
          onPick={(column) => seek(column + 1)}
        />
        <Stepper stepper={stepper} narration={`${narration ?? ""}${left} left.`} />
      </>
    ),
    side: (
      <>
        <div>
          <Pseudocode lines={lines} current={written && linesOf(chain.bases[written.column], !hasDigit(written))} />
          {lines.some(({ text }) => text.includes("mods")) && (
            <p className="note">“mods” is the remainder nearest to zero.</p>
          )}
          {leftovers[0]?.some((scalar) => scalar < 0n) && (
            <p className="note">A negative scalar gets the digits of its absolute value, negated.</p>
          )}
        </div>
        <Divisions {...recoding} done={step} />
      </>
    ),
    depth: (
      <Unfold summary="The figure as a table">
        <DataTable
          caption="Every division of the recoding"
          rows={walk}
          columns={[
            { head: "Column", cell: ({ column }) => column },
            { head: "Power of 2", cell: ({ x }) => x },
            { head: "Power of 3", cell: ({ y }) => y },
            { head: "Division", cell: (row) => <Division {...recoding} cell={row} /> },
          ]}
        />
      </Unfold>
    ),
  };
}

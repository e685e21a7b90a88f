import { useMemo } from "react";
import { nominalTrace, openStep } from "scalarscope-inspect";
import { evaluationProgress } from "../../figures/staircase/layout.ts";
import { modelPrices, NOTHING } from "../../model/cost.ts";
import { magnitude, plural, roughly, shorten, signed } from "../../model/format.ts";
import type { Line } from "../../model/pseudocode.ts";
import { narrate } from "../../model/steps.ts";
import { Caption, MainFigure, Pane, Stage } from "../../ui/page/MainFigure.tsx";
import { Unfold } from "../../ui/page/Section.tsx";
import { DigitString } from "../../ui/run/DigitString.tsx";
import { StepFormula, StepTable } from "../../ui/run/details.tsx";
import { Multiple } from "../../ui/run/PointValue.tsx";
import { Accumulator, CostPane, Pseudocode, Result } from "../../ui/run/panes.tsx";
import { Stepper } from "../../ui/run/Stepper.tsx";
import { useUrlStepper } from "../../ui/run/useStepper.ts";
import { Rich } from "../../ui/text/Tex.tsx";
import { HopFigure } from "./HopFigure.tsx";
import { type Hop, MOST_REPEATS, repeatedly } from "./hops.ts";
import { PointTable } from "./PointTable.tsx";
import type { BenchProps } from "./SumBench.tsx";
import type { State } from "./state.ts";

function linesFor(hops: readonly Hop[], repeating: boolean): Line[] {
  if (hops.length === 0) return [{ id: "load", text: "$R \\gets O$" }];
  const start: Line = {
    id: "load",
    operation: "load",
    text: `$R \\gets ${(hops[0]?.multiple ?? 1n) < 0n ? "-" : ""}P$`,
  };
  const when = (condition: string) => (repeating ? "" : `${condition}: `);
  const body = [
    { id: "double", text: `${when("at base 2")}$R \\gets 2R$` },
    { id: "triple", text: `${when("at base 3")}$R \\gets 3R$` },
    { id: "add", text: `${when("at digit 1")}$R \\gets R + P$` },
    { id: "subtract", text: `${when("at digit −1")}$R \\gets R - P$` },
  ] as const;
  return [
    start,
    { id: "loop", text: repeating ? "**repeat** $|k| - 1$ times" : "**for** each further digit of $k$" },
    ...body
      .filter(({ id }) => hops.some(({ kind }) => kind === id))
      .map((line) => ({ ...line, operation: line.id, indent: 1 })),
  ];
}

function compute({ P, k, method, show }: State) {
  const options = { method: method.name };
  const run = nominalTrace(P, k, options);
  const hops: readonly Hop[] = show === "repeat" ? repeatedly(P, k) : run.steps;
  return {
    run,
    hops,
    lines: linesFor(hops, show === "repeat"),
    open: (index: number) => openStep(P, k, options, index),
  };
}

/** kP hopping across the curve: one P at a time, or as a method of the core goes. */
export function HopBench({ url: { state, set }, controls, scenePicker }: BenchProps) {
  const { curve, P, k } = state;
  const { field } = curve;
  const repeating = state.show === "repeat";
  const { run, hops, lines, open } = useMemo(() => compute(state), [state]);
  const stepper = useUrlStepper(hops.length);
  const hop = hops[stepper.step - 1];
  const step = repeating ? undefined : run.steps[stepper.step - 1];
  const arrives = !repeating || magnitude(k) <= MOST_REPEATS;
  const kP = { multiple: k, tau: 0n };
  const [slow, fast] = [roughly(magnitude(k) - 1n), plural(run.steps.length - 1, "hop")];
  const seekColumn = (column: number) => stepper.seek(hops.findLastIndex((other) => other.column === column) + 1);

  const side = (
    <>
      <Pseudocode lines={lines} current={hop?.kind} />
      <Accumulator value={hop} field={field} />
      {repeating ? (
        <Pane title="Cost">
          <p>
            <Rich>
              {k === 0n ? "Nothing." : `One addition a hop: ${slow} in all. By doubling as well, it takes ${fast}.`}
            </Rich>
            {!arrives && ` Only the first ${MOST_REPEATS} points are drawn.`}
          </p>
        </Pane>
      ) : (
        <CostPane
          spent={step?.counts ?? NOTHING}
          total={run.steps.at(-1)?.counts ?? NOTHING}
          prices={modelPrices(field)}
        />
      )}
      <Result point={run.result} of={kP} from={[P]} />
    </>
  );
  return (
    <>
      <MainFigure {...{ controls, side }}>
        <Caption>
          {k === 0n ? (
            <p>
              <Rich>{"$0P$ is the identity $O$, and takes no hop."}</Rich>
            </p>
          ) : (
            <p className="hop-caption">
              <Multiple of={kP} most={11} />{" "}
              <Rich>
                {repeating
                  ? `takes ${slow} ${magnitude(k) === 2n ? "hop" : "hops"}, one $P$ at a time.`
                  : `takes ${fast}${BigInt(run.steps.length) < magnitude(k) ? `, not ${slow}` : ""}.`}
              </Rich>
            </p>
          )}
          {scenePicker}
        </Caption>
        <Stage>
          <HopFigure
            label={`The way to ${shorten(signed(k), 21)} times P, among the curve’s points and around its cycle`}
            {...{ P, hops }}
            done={stepper.step}
            goal={arrives ? hops.length - 1 : undefined}
            onMove={(key, text, mode) => set({ [key]: text }, mode)}
          />
        </Stage>
        {!repeating && (
          <DigitString
            chain={run.chain}
            current={step?.column}
            reached={evaluationProgress(step).digitDone}
            onPick={seekColumn}
          />
        )}
        <Stepper
          stepper={stepper}
          narration={narrate(hop && { ...hop, phase: "main", entry: null, counts: NOTHING })}
        />
      </MainFigure>
      {!repeating && (
        <>
          <Unfold summary="Open this step: its formula, with the real field values">
            <StepFormula steps={run.steps} step={stepper.step} open={open} field={field} />
          </Unfold>
          <Unfold summary="The figure as a table">
            <StepTable steps={run.steps} field={field} />
          </Unfold>
        </>
      )}
      <PointTable P={P} />
    </>
  );
}

import { useMemo } from "react";
import { NOTHING } from "../../model/cost.ts";
import { magnitude, plural, roughly, shorten, signed } from "../../model/format.ts";
import type { Line } from "../../model/pseudocode.ts";
import { singleRun } from "../../model/runs.ts";
import { narrate } from "../../model/steps.ts";
import { Pane } from "../../ui/page/MainFigure.tsx";
import { Multiple } from "../../ui/run/PointValue.tsx";
import type { FigureProps } from "../../ui/run/SteppedFigure.tsx";
import { type FigureParts, runParts, SteppedFigure } from "../../ui/run/SteppedFigure.tsx";
import { useUrlStepper } from "../../ui/run/useStepper.ts";
import { Paragraph, Rich } from "../../ui/text/Tex.tsx";
import { HopFigure } from "./HopFigure.tsx";
import { MOST_REPEATS, repeatedly } from "./hops.ts";
import type { State } from "./state.ts";

/** The loop in the same words for all the methods on offer, whose digits are 0 and ±1. */
const WORDING = {
  loop: "**for** each further digit of $k$",
  double: "at base 2: $R \\gets 2R$",
  triple: "at base 3: $R \\gets 3R$",
  add: "at digit 1: $R \\gets R + P$",
  subtract: "at digit −1: $R \\gets R - P$",
};

/** The pseudocode of adding P again and again, which is no method of the core. */
function repeatLines(k: bigint): Line[] {
  if (k === 0n) return [{ id: "load", text: "$R \\gets O$" }];
  const operation = k < 0n ? "subtract" : "add";
  return [
    { id: "load", operation: "load", text: `$R \\gets ${k < 0n ? "-" : ""}P$` },
    { id: "loop", text: "**repeat** $|k| - 1$ times" },
    { id: operation, operation, indent: 1, text: `$R \\gets R ${k < 0n ? "-" : "+"} P$` },
  ];
}

/** kP hopping across the curve: one P at a time, or as a method of the core goes. */
export function HopScene({ url: { state, set }, ...frame }: FigureProps<State>) {
  const { P, k, method } = state;
  const repeating = state.show === "repeat";
  const run = useMemo(() => singleRun({ P, k }, { method: method.name }), [P, k, method]);
  const hops = useMemo(() => (repeating ? repeatedly(P, k) : run.steps), [repeating, P, k, run]);
  const stepper = useUrlStepper(hops.length);
  const hop = hops[stepper.step - 1];
  const arrives = !repeating || magnitude(k) <= MOST_REPEATS;
  const [slow, fast] = [roughly(magnitude(k) - 1n), plural(run.steps.length - 1, "hop")];
  const takes = repeating
    ? `takes ${slow} ${magnitude(k) === 2n ? "hop" : "hops"}, one $P$ at a time.`
    : `takes ${fast}${BigInt(run.steps.length) < magnitude(k) ? `, not ${slow}` : ""}.`;
  const cost = k === 0n ? "Nothing." : `One addition a hop: ${slow} in all. By doubling as well, it takes ${fast}.`;

  const methodParts = runParts(state, run, stepper, { wording: WORDING });
  const repeatParts: FigureParts = {
    stepper,
    narration: narrate(hop && { ...hop, phase: "main", entry: null, counts: NOTHING }),
    accumulator: { value: hop, field: state.curve.field },
    panes: (
      <Pane title="Cost">
        <Paragraph>{arrives ? cost : `${cost} Only the first ${MOST_REPEATS} points are drawn.`}</Paragraph>
      </Pane>
    ),
    result: methodParts.result,
  };
  return (
    <SteppedFigure
      {...frame}
      {...(repeating ? repeatParts : methodParts)}
      pseudocode={repeating || k === 0n ? { lines: repeatLines(k), current: hop?.kind } : methodParts.pseudocode}
      caption={
        k === 0n ? (
          "$0P$ is the identity $O$, and takes no hop."
        ) : (
          <p className="hop-caption">
            <Multiple of={{ multiple: k, tau: 0n }} most={11} /> <Rich>{takes}</Rich>
          </p>
        )
      }
      figure={
        <HopFigure
          label={`The way to ${shorten(signed(k), 21)} times P, among the curve’s points and around its cycle`}
          {...{ P, hops }}
          done={stepper.step}
          goal={arrives ? hops.length - 1 : undefined}
          onMove={set}
        />
      }
    />
  );
}

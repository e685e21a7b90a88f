import { useDeferredValue, useMemo } from "react";
import type { Field } from "scalarscope";
import type { Formula } from "scalarscope-inspect";
import { FormulaSheet } from "../../ui/run/details.tsx";
import { Rich } from "../../ui/text/Tex.tsx";
import { type Climb, inWz } from "./climb.ts";
import type { Moment, Phase } from "./moment.ts";
import { recoveryOf } from "./recovery.ts";

/** The field operations of a step of the round trip. `done` counts the ladder's steps. */
export function formulaAt({ out, open, exceptional }: Climb, phase: Phase, done: number): Formula | undefined {
  if (phase === "theta" || phase === "phi") return out[phase].formula;
  if (phase === "product") return out.shortcut;
  if (phase === "rest") return undefined;
  const formula = open(phase === "ladder" ? done - 1 : done);
  return exceptional ? formula : inWz(formula, phase === "ladder" ? "123" : "12");
}

/** The shared `OpenedStep` knows group operations only, and the maps and the recovery are steps here too. */
export function Opened({ climb, moment, field }: { climb: Climb; moment: Moment; field: Field }) {
  const { phase, done, narration } = moment;
  const now = useMemo(() => ({ climb, phase, done, narration }), [climb, phase, done, narration]);
  const shown = useDeferredValue(now);
  const formula = useMemo(() => formulaAt(shown.climb, shown.phase, shown.done), [shown]);
  if (!formula) return <p className="muted">Take a step, and its field operations appear here.</p>;
  const exception = shown.phase === "recover" && recoveryOf(shown.climb).exception;
  return (
    <>
      <p>{shown.narration} These are the values that the core held.</p>
      {exception && (
        <p>
          <Rich>{`${exception} The core discards what these operations give.`}</Rich>
        </p>
      )}
      <FormulaSheet formula={formula} field={field} />
    </>
  );
}

import { useEffect, useState } from "react";
import type { Field } from "scalarscope";
import { modelPrices } from "../../model/cost.ts";
import { elementText } from "../../model/format.ts";
import type { Line } from "../../model/pseudocode.ts";
import { Pane } from "../../ui/page/MainFigure.tsx";
import { DigitString } from "../../ui/run/DigitString.tsx";
import { Accumulator, CostPane, Pseudocode, Result } from "../../ui/run/panes.tsx";
import { LongNumber } from "../../ui/text/LongNumber.tsx";
import { type Climb, outputRatio } from "./climb.ts";
import { LADDERS } from "./LadderRow.tsx";
import { MODELS } from "./models.ts";
import type { Moment } from "./moment.ts";
import { rungAfter } from "./rungs.ts";
import type { State } from "./state.ts";

const MAP_LINES: Line[] = [
  { id: "theta", text: "$\\Theta$: shear and scale $P = (u, v)$" },
  { id: "phi", text: "$\\Phi$: map it to $(x, y)$ on the Huff curve" },
  { id: "product", text: "keep only $W/Z = xy$" },
];
const LADDER_LINES: Line[] = [
  { id: "start", operation: "load", text: "$R_0 \\gets O, \\;\\; R_1 \\gets P$" },
  { id: "loop", text: "**for** each bit $d$ of $k$, from the top" },
  { id: "add", operation: "add", indent: 1, text: "$R_{1-d} \\gets R_0 + R_1$" },
  { id: "double", operation: "double", indent: 1, text: "$R_d \\gets 2R_d$" },
  { id: "recover", text: "recover $kP$ from $R_0$, $R_1$ and $P$" },
];
const NEGATION: Line = { id: "negate", text: "$k \\gets -k, \\;\\; P \\gets -P$" };

const PAUSE_MS = 200;

/** What each ladder holds after a step. Finding out reruns both, so it waits for the stepper to stop. */
function Held({ climb, index, field }: { climb: Climb; index: number | undefined; field: Field }) {
  const [settled, setSettled] = useState<number>();
  useEffect(() => {
    const timer = window.setTimeout(() => setSettled(index), PAUSE_MS);
    return () => window.clearTimeout(timer);
  }, [index]);
  return (
    <Pane title="As each ladder holds it">
      <div className="huff-held">
        {index === undefined ? (
          <p className="muted">Stop on a step of the ladder to see it.</p>
        ) : (
          settled === index &&
          LADDERS.map(({ method, title }) => {
            const [first, z] = outputRatio(climb.open(index, method)).map((value) => elementText(value, field));
            return (
              <p key={method}>
                <span className="muted">{title}</span>
                <span>
                  (<LongNumber value={first ?? ""} most={11} /> : <LongNumber value={z ?? ""} most={11} />)
                </span>
              </p>
            );
          })
        )}
      </div>
    </Pane>
  );
}

interface Props {
  readonly state: State;
  readonly climb: Climb;
  readonly moment: Moment;
  readonly playing: boolean;
  readonly onRung: (rung: number) => void;
}

export function Side({ state: { show, curve, k, P }, climb, moment, playing, onRung }: Props) {
  const { field } = curve;
  const { phase, step, done, spent } = moment;
  const { chain, counts, result } = climb.run;
  const { length } = chain.digits;
  const whole = (multiple: bigint, { coordinates }: typeof P) => ({ multiple, tau: 0n, point: coordinates });
  const value = step ?? (phase === "recover" ? whole(k, result) : phase === "rest" ? undefined : whole(1n, P));
  return (
    <>
      <Pseudocode
        lines={[...(show === "trip" ? MAP_LINES : []), ...(k < 0n ? [NEGATION] : []), ...LADDER_LINES]}
        current={phase === "product" ? [phase, "start"] : (step?.kind ?? phase)}
      />
      {length > 0 && (
        <DigitString
          chain={chain}
          current={step?.column}
          reached={(column) => length - column <= rungAfter(done)}
          unfinished
          onPick={(column) => onRung(length - column)}
        />
      )}
      <Accumulator title="Latest point" value={value} field={field} letters={MODELS[0].names} />
      {show === "ladder" && <Held climb={climb} index={step && !playing ? done - 1 : undefined} field={field} />}
      <CostPane spent={spent} total={counts.total} prices={modelPrices(field)} />
      <p className="note">M is a field multiplication, m one by a prepared constant, S a squaring, I an inversion.</p>
      <Result point={result} of={{ multiple: k, tau: 0n }} from={[P]} letters={MODELS[0].names} />
    </>
  );
}

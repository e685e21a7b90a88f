import type { Remainder } from "scalarscope-inspect";
import { linkTo } from "../../../model/address.ts";
import { bitLength, magnitude, plural } from "../../../model/format.ts";
import { DataTable } from "../../../ui/drawing/DataTable.tsx";
import { Pane } from "../../../ui/page/MainFigure.tsx";
import { Unfold } from "../../../ui/page/Section.tsx";
import { DigitString } from "../../../ui/run/DigitString.tsx";
import { Pseudocode } from "../../../ui/run/panes.tsx";
import { Stepper } from "../../../ui/run/Stepper.tsx";
import type { StepperState } from "../../../ui/run/useStepper.ts";
import { LongNumber } from "../../../ui/text/LongNumber.tsx";
import { Rich, Var } from "../../../ui/text/Tex.tsx";
import { recodingLines } from "../algorithms.ts";
import { EXAMPLE } from "../reduction/folding.ts";
import type { Scene } from "../scene.ts";
import type { State } from "../state.ts";
import { Lattice } from "./Lattice.tsx";
import { remainderText } from "./plane.ts";
import type { Walk } from "./walk.ts";

const ZERO: Remainder = { multiple: 0n, tau: 0n };
/** In digits. */
const LONG_WALK = 24;

/** The recoding behind the τ-comb, a digit at a time. */
export function latticeScene({ curve, k, reduce }: State, walk: Walk, stepper: StepperState): Scene {
  const { chain, stops, mu } = walk;
  const { step, seek } = stepper;
  const { length } = chain.digits;
  const left = stops[step] ?? ZERO;
  const digit = chain.digits[step - 1];
  const shortened = stops[0]?.multiple !== magnitude(k);
  const told = digit === undefined ? "Start from" : `Write ${digit}, and divide by τ. That leaves`;
  return {
    sentence: (
      <>
        <Var>{k < 0n ? "|k|" : "k"}</Var> takes {plural(bitLength(k), "bit")}, or {plural(length, "digit")} in base{" "}
        <Var>τ</Var>
        {shortened && " once it is reduced"}
      </>
    ),
    figure: <Lattice {...{ walk, step }} onPick={seek} />,
    foot: (
      <>
        <DigitString
          chain={chain}
          current={step > 0 ? step - 1 : undefined}
          reached={(column) => step === 0 || column < step}
          onPick={(column) => seek(column + 1)}
        />
        <Stepper stepper={stepper} narration={`${told} ${remainderText(left)}.`} />
      </>
    ),
    side: (
      <>
        <Pseudocode
          lines={recodingLines(reduce, k < 0n)}
          current={digit === undefined ? "start" : [digit ? "one" : "zero", "divide"]}
        />
        <Pane title="What is left" aside={`${plural(length - step, "digit")} to go`}>
          <p className="muted">
            {digit === undefined
              ? "No digit is written yet."
              : `From ${remainderText(stops[step - 1] ?? ZERO)}, ${digit ? "less the digit 1," : "with the digit 0,"} to`}
          </p>
          <p className="headline">
            <Var>r</Var> = {remainderText(left)}
          </p>
        </Pane>
        <Pane title="Reading the picture">
          <div className="comb-legend">
            <p>
              <Rich>{`Frobenius acts on points as the complex number $\\tau = (${mu} + i\\sqrt 7)/2$ would, so a scalar may be any point $a + b\\tau$ of this lattice. The integers lie on the horizontal line, with 0 at the solid dot.`}</Rich>
            </p>

            <p>
              A tile holds all the points of one length. It is a copy of all the smaller ones together, and they cover
              the plane: digits 0 and 1 are enough. A long walk zooms in as it goes.
            </p>
            <p>
              <Rich>{"Multiples of $\\delta$ send $P$ to $O$, so they may be taken off $k$ first."}</Rich>
              {bitLength(k) < bitLength(curve.n) / 2 - 1 && (
                <>
                  {" "}
                  This <Var>k</Var> is too small to lose any.{" "}
                  <a href={linkTo("/comb", { curve: "tiny-K7-a1", show: "lattice", k: EXAMPLE })}>
                    See one that shrinks.
                  </a>
                </>
              )}
            </p>
            {length > LONG_WALK && (
              <a href={linkTo("/comb", { curve: "K-163", show: "lattice" })}>Too much at once? See a short walk.</a>
            )}
          </div>
        </Pane>
      </>
    ),
    depth: (
      <Unfold summary="The figure as a table">
        <DataTable
          caption="What is left, as a + bτ, before each digit"
          rows={stops}
          columns={[
            { head: "Power of τ", cell: (_, index) => index },
            { head: <Var>a</Var>, cell: ({ multiple }) => <LongNumber value={multiple} /> },
            { head: <Var>b</Var>, cell: ({ tau }) => <LongNumber value={tau} /> },
            { head: "Digit", cell: (_, index) => chain.digits[index] ?? "none" },
          ]}
        />
      </Unfold>
    ),
  };
}

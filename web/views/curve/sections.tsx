// The article under the figure: from sums to multiples, the rule as formulas, and a curve of one's own.

import { memo, useMemo } from "react";
import type { Curve } from "scalarscope";
import { operationCounts } from "scalarscope-inspect";
import type { Binding, UrlState } from "../../app/state/useUrlState.ts";
import { LARGEST_LISTED, pixelOf, pointsOf } from "../../figures/points/plane.ts";
import { linkTo } from "../../model/address.ts";
import { costText } from "../../model/cost.ts";
import { pointText } from "../../model/input/point.ts";
import { modelRecord } from "../../model/modelRecords.ts";
import { singleRun } from "../../model/runs.ts";
import { useSize } from "../../ui/drawing/Drawing.tsx";
import { dots, panelIn } from "../../ui/drawing/geometry.ts";
import { OperationWord } from "../../ui/drawing/OperationMark.tsx";
import { CurveEditor } from "../../ui/inputs/CurvePicker.tsx";
import { Section } from "../../ui/page/Section.tsx";
import { LongNumber } from "../../ui/text/LongNumber.tsx";
import { Rich, Tex, Var } from "../../ui/text/Tex.tsx";
import { FieldBackdrop } from "./FieldPlane.tsx";
import { HopFigure } from "./HopFigure.tsx";
import { MOST_REPEATS, repeatedly } from "./hops.ts";
import type { State } from "./state.ts";

const K = 83n;
const KEPT = ["curve", "P", "Q", "k", "method", "a", "b", "realP", "realQ"];

const Preview = memo(function Preview({ curve: { G } }: { curve: Curve }) {
  const hops = useMemo(() => singleRun({ P: G, k: K }, { method: "binary" }).steps, [G]);
  const label = `The ${hops.length - 1} hops of double-and-add from P to ${K} times P`;
  return (
    <div className="card hop-preview">
      <HopFigure label={label} P={G} hops={hops} done={0} goal={hops.length - 1} />
    </div>
  );
});

export function HopSection({ url: { state, bind } }: { url: UrlState<State> }) {
  const link = linkTo("/curve", { show: "multiply", ...Object.fromEntries(KEPT.map((key) => [key, bind(key).text])) });
  return (
    <Section
      title="Again and again is a multiplication"
      prose={[
        `Add $P$ to itself until there are $k$ of it, and you have $kP$. Doubling gets there far sooner. Here is the way to $${K}P$, first by coordinates, where it looks like chance, then with the same points set out in order.`,
        <p key="link">
          <a href={link} onClick={() => window.scrollTo(0, 0)}>
            Step through the hops
          </a>
          , with your own point and any scalar.
        </p>,
      ]}
    >
      <Preview curve={state.curve} />
    </Section>
  );
}

const THIRD_Y = "y_3 = y_1 + \\lambda (x_3 - x_1)";

export const RuleSection = memo(function RuleSection({ curve }: { curve: Curve }) {
  const { chord = "", tangent = "", third = "", negative = "" } = modelRecord(curve).groupLaw ?? {};
  const costs = useMemo(() => operationCounts(curve), [curve]);
  const rows = [
    { name: "The slope of a chord", formulas: [chord] },
    { name: "The slope of a tangent", formulas: [tangent] },
    { name: "The third point", formulas: [third, THIRD_Y] },
    { name: "The mirror", formulas: [negative] },
  ];
  return (
    <Section
      title="Why there is always a third point"
      prose={[
        "Put a line into the curve’s equation, and a cubic in $x$ is left. Two of its roots are known, so the third takes only arithmetic, which any field has. The line through a point and its own mirror image is the one exception. We say that it meets the curve at infinity, in the point $O$, which adds like zero.",
        <p key="cost">
          A division costs dozens of multiplications, so the core keeps fractions and divides once, at the end. Within a
          multiplication on this curve, an <OperationWord operation="add">addition</OperationWord> then takes{" "}
          <span className="tex">{costText(costs.add)}</span> and a{" "}
          <OperationWord operation="double">doubling</OperationWord>{" "}
          <span className="tex">{costText(costs.double)}</span>, where M is a multiplication in the field, m one by a
          constant, and S a squaring.
        </p>,
      ]}
    >
      <dl className="rule-formulas">
        {rows.map(({ name, formulas }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {formulas.map((formula) => (
                <Tex key={formula} block>
                  {formula}
                </Tex>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
});

const CurvePoints = memo(function CurvePoints({ curve }: { curve: Curve }) {
  const [ref, size] = useSize();
  const panel = useMemo(() => size && panelIn({ left: 0, top: 0, ...size }, size.rem), [size]);
  const sample = useMemo(() => (pointsOf(curve).length > 0 ? [] : repeatedly(curve.G, BigInt(MOST_REPEATS))), [curve]);
  const places = panel ? sample.map(({ point }) => pixelOf(panel, curve.field, point)) : [];
  return (
    <div ref={ref} className="card curve-points">
      <svg className="curve-figure" role="img" aria-label="The points of the curve">
        {panel && <FieldBackdrop {...{ panel, curve }} />}
        {panel && <path className="points" d={dots(places, 0.12 * panel.rem)} />}
      </svg>
    </div>
  );
});

export const OwnCurveSection = ({ curve, ...binding }: Binding & { curve: Curve }) => (
  <Section
    title="Make your own curve"
    prose={
      <>
        <p>
          Choose a field and the coefficients. The core checks that they make an elliptic curve, and on a small field it
          counts the points and picks a base point. Up to {String(LARGEST_LISTED)} elements, every point is drawn;
          beyond that, the first {MOST_REPEATS} multiples of the base point.
        </p>
        <p className="curve-facts" role="status">
          This curve has <LongNumber value={curve.n * curve.h} /> points, <Rich>$O$</Rich> among them. Its base point{" "}
          <Var>G</Var> = <LongNumber value={pointText(curve.G)} /> has order <LongNumber value={curve.n} />.
        </p>
        <p>
          Take it to the <a href={linkTo("/staircase", { curve: binding.text })}>staircase</a>, or{" "}
          <a href={linkTo("/timings", { curve: binding.text })}>time it</a>.
        </p>
      </>
    }
  >
    <div className="own-curve">
      <CurveEditor {...binding} />
      <CurvePoints curve={curve} />
    </div>
  </Section>
);

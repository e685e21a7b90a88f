import { memo, useMemo } from "react";
import type { Curve } from "scalarscope";
import type { Binding } from "../../app/state/useUrlState.ts";
import { LARGEST_LISTED, pixelOf, pointsOf } from "../../figures/points/plane.ts";
import { linkTo } from "../../model/address.ts";
import { pointText } from "../../model/input/point.ts";
import { dots, panelIn } from "../../ui/drawing/geometry.ts";
import { useSize } from "../../ui/drawing/useSize.ts";
import { CurveEditor } from "../../ui/inputs/CurvePicker.tsx";
import { Section } from "../../ui/page/Section.tsx";
import { LongNumber } from "../../ui/text/LongNumber.tsx";
import { Rich, Var } from "../../ui/text/Tex.tsx";
import { FieldBackdrop } from "./FieldPlane.tsx";
import { MOST_REPEATS, repeatedly } from "./hops.ts";

const Portrait = memo(function Portrait({ curve }: { curve: Curve }) {
  const [ref, size] = useSize();
  const panel = useMemo(() => size && panelIn({ left: 0, top: 0, ...size }, size.rem), [size]);
  const sample = useMemo(() => (pointsOf(curve).length > 0 ? [] : repeatedly(curve.G, BigInt(MOST_REPEATS))), [curve]);
  const places = panel ? sample.map(({ point }) => pixelOf(panel, curve.field, point)) : [];
  return (
    <div ref={ref} className="card portrait">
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
      <Portrait curve={curve} />
    </div>
  </Section>
);

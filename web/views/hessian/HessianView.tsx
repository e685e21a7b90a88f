import "./hessian.css";
import { lazy, useMemo } from "react";
import { type UrlState, useUrlState } from "../../app/state/useUrlState.ts";
import { singleRun } from "../../model/runs.ts";
import { ScenePicker, Segmented } from "../../ui/inputs/Choices.tsx";
import { CurvePicker } from "../../ui/inputs/CurvePicker.tsx";
import { Select, Slider } from "../../ui/inputs/Field.tsx";
import { PointInModelsField, ScalarField } from "../../ui/inputs/taskFields.tsx";
import { Bar } from "../../ui/page/MainFigure.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { BelowFold } from "../../ui/page/Section.tsx";
import { CurveFigure } from "./CurveFigure.tsx";
import { LanesFigure } from "./LanesFigure.tsx";
import { curveFilter, DIRECTIONS, LANES, readState, SHAPES, type State } from "./state.ts";
import { RIVALS, rivalTitle } from "./timeline.ts";

// It brings the plotting library, which the first figure should not wait for.
const Article = lazy(() => import("./Article.tsx"));

const LEDES = {
  lanes:
    "The curve $x^3 + y^3 + z^3 = Dxyz$ treats its coordinates alike, so the products in a [double: doubling] or an [add: addition] come in threes. Give a chip three multipliers, a lane each, and all are busy in every round. The usual formulas take more rounds, and leave lanes idle while one product waits for another.",
  symmetry:
    "The equation $x^3 + y^3 + z^3 = Dxyz$ cannot tell its coordinates apart, so the curve has the symmetry of a triangle: three mirrors and three turns. Its formulas inherit that. Whatever they do to $x$ they also do to $y$ and to $z$, and three multipliers can do it at once.",
  map: "A Hessian curve is an ordinary one seen from another side. Start from a point $T$ of order 3, which no NIST curve has. It fixes one matrix that moves every point to its place on $x^3 + y^3 + z^3 = Dxyz$, and the inverse matrix brings it back.",
};

const SCENES = [
  { value: "lanes", label: "Lanes" },
  { value: "symmetry", label: "Symmetry" },
  { value: "map", label: "Map" },
];

const FORMS = { hessian: "Hessian form", weierstrass: "Weierstrass form" };

/** The number of lanes and the rival. They are in the card, so that they are still at hand in a lecture. */
function LanePicker({ state: { curve }, bind }: UrlState<State>) {
  const switches = [
    { key: "lanes", label: "Multipliers", options: LANES.map((lanes) => ({ value: String(lanes), label: lanes })) },
    { key: "against", label: "Beside", options: RIVALS.map((value) => ({ value, label: rivalTitle(curve, value) })) },
  ];
  return (
    <Bar className="hessian-switches">
      {switches.map(({ key, label, options }) => (
        <div key={key}>
          <b className="switch-label" aria-hidden="true">
            {label}
          </b>
          <Segmented {...{ label, options }} {...bind(key)} />
        </div>
      ))}
    </Bar>
  );
}

export default function HessianView() {
  const url = useUrlState(readState);
  const { state, bind } = url;
  const { show, curve, k, P, method } = state;
  const run = useMemo(() => singleRun({ P, k }, { method }), [P, k, method]);
  const controls = (
    <>
      <CurvePicker filter={curveFilter} {...bind("curve")} />
      {show === "lanes" && <ScalarField curve={curve} {...bind("k")} />}
      <PointInModelsField url={url} labels={FORMS} />
      {show === "lanes" && (
        <Select className="method-field" label="Double and add" options={DIRECTIONS} {...bind("method")} />
      )}
      {show === "symmetry" && <Slider label="The real curve’s $D$" {...SHAPES} {...bind("shape")} />}
    </>
  );
  const scenePicker = <ScenePicker label="Figure" options={SCENES} url={url} kept={["curve", "P"]} />;
  return (
    <Page title="A curve that keeps three multipliers busy" lede={LEDES[show]} url={url}>
      {show === "lanes" ? (
        <LanesFigure {...{ url, run, controls, scenePicker }} above={<LanePicker {...url} />} />
      ) : (
        <CurveFigure {...{ url, show, controls, scenePicker }} />
      )}
      <BelowFold>
        <Article {...{ P, run }} />
      </BelowFold>
    </Page>
  );
}

import "../../figures/points/frames.css";
import "./hessian.css";
import { lazy, useMemo } from "react";
import { nominalTrace } from "scalarscope-inspect";
import { useUrlState } from "../../app/state/useUrlState.ts";
import { OperationWord } from "../../ui/drawing/OperationMark.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { BelowFold } from "../../ui/page/Section.tsx";
import { Rich } from "../../ui/text/Tex.tsx";
import { Controls, LanePicker, Scenes } from "./Controls.tsx";
import { CurveBench } from "./CurveBench.tsx";
import { LanesBench } from "./LanesBench.tsx";
import { readState } from "./state.ts";

// It brings the plotting library, which the first figure should not wait for.
const Article = lazy(() => import("./Article.tsx"));

const lanes = (
  <>
    <Rich>{"The curve $x^3 + y^3 + z^3 = Dxyz$ treats its coordinates alike, so the products in a"}</Rich>{" "}
    <OperationWord operation="double">doubling</OperationWord> or an{" "}
    <OperationWord operation="add">addition</OperationWord> come in threes. Give a chip three multipliers, a lane each,
    and all are busy in every round. The usual formulas take more rounds, and leave lanes idle while one product waits
    for another.
  </>
);

const LEDES = {
  lanes,
  symmetry: (
    <Rich>
      {
        "The equation $x^3 + y^3 + z^3 = Dxyz$ cannot tell its coordinates apart, so the curve has the symmetry of a triangle: three mirrors and three turns. Its formulas inherit that. Whatever they do to $x$ they also do to $y$ and to $z$, and three multipliers can do it at once."
      }
    </Rich>
  ),
  map: (
    <Rich>
      {
        "A Hessian curve is an ordinary one seen from another side. Start from a point $T$ of order 3, which no NIST curve has. It fixes one matrix that moves every point to its place on $x^3 + y^3 + z^3 = Dxyz$, and the inverse matrix brings it back."
      }
    </Rich>
  ),
};

export default function HessianView() {
  const url = useUrlState(readState);
  const { state } = url;
  const { show, k, P, method } = state;
  const run = useMemo(() => nominalTrace(P, k, { method }), [P, k, method]);
  const parts = { controls: <Controls url={url} />, scenePicker: <Scenes url={url} /> };
  return (
    <Page title="A curve that keeps three multipliers busy" lede={LEDES[show]} url={url}>
      {show === "lanes" ? (
        <LanesBench {...{ state, run }} {...parts} lanePicker={<LanePicker url={url} />} />
      ) : (
        <CurveBench {...{ url, show }} {...parts} />
      )}
      <BelowFold>
        <Article {...{ P, method }} steps={run.steps} />
      </BelowFold>
    </Page>
  );
}

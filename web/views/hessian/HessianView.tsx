import "./hessian.css";
import { useMemo } from "react";
import { trace } from "scalarscope";
import { OperationWord } from "../../figure/OperationMark.tsx";
import { Page } from "../../page/Page.tsx";
import { useUrlState } from "../../state/useUrlState.ts";
import { Rich } from "../../text/Tex.tsx";
import { Controls, LanePicker, ScenePicker } from "./Controls.tsx";
import { CurveBench } from "./CurveBench.tsx";
import { LanesBench } from "./LanesBench.tsx";
import { LanesSection } from "./LanesSection.tsx";
import { MapSection } from "./MapSection.tsx";
import { readState } from "./state.ts";

const lede = (
  <>
    <Rich>{"The curve $x^3 + y^3 + z^3 = Dxyz$ treats its coordinates alike, so the products in a"}</Rich>{" "}
    <OperationWord operation="double">doubling</OperationWord> or an{" "}
    <OperationWord operation="add">addition</OperationWord> come in threes. Give a chip three multipliers, a lane each,
    and all are busy in every round. The usual formulas keep waiting for their own results: count the idle slots, and
    the extra rounds.
  </>
);

export default function HessianView() {
  const url = useUrlState(readState);
  const { state } = url;
  const { show, curve, k, P, method } = state;
  const run = useMemo(() => trace(P, k, { method }), [P, k, method]);
  const parts = { controls: <Controls url={url} />, scenePicker: <ScenePicker url={url} /> };
  return (
    <Page title="A curve that keeps three multipliers busy" lede={lede} url={url}>
      {show === "lanes" ? (
        <LanesBench {...{ state, run }} {...parts} lanePicker={<LanePicker url={url} />} />
      ) : (
        <CurveBench {...{ url, show }} {...parts} />
      )}
      <LanesSection {...{ curve, method }} steps={run.steps} />
      <MapSection P={P} />
    </Page>
  );
}

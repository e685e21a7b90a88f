import "./huff.css";
import { useMemo } from "react";
import { OperationWord } from "../../figure/OperationMark.tsx";
import { Segmented } from "../../inputs/Choices.tsx";
import { CurvePicker } from "../../inputs/CurvePicker.tsx";
import { PointField } from "../../inputs/PointField.tsx";
import { ScalarField } from "../../inputs/ScalarField.tsx";
import { Page } from "../../page/Page.tsx";
import { useUrlState } from "../../state/useUrlState.ts";
import { Rich, Var } from "../../text/Tex.tsx";
import { Bench } from "./Bench.tsx";
import { CostSection } from "./CostSection.tsx";
import { climbOf } from "./climb.ts";
import { ParametersSection } from "./ParametersSection.tsx";
import { StagesSection } from "./StagesSection.tsx";
import { MOST_BITS, objection, readState } from "./state.ts";

const SCENES = [
  { value: "trip", label: "Round trip" },
  { value: "points", label: "Points" },
  { value: "ladder", label: "Ladder" },
];

const lede = (
  <>
    <Rich>
      {
        "A binary curve has a twin in Huff’s form, where one number, $xy$, can stand for a point. Follow $P$ along the top to the ladder, which"
      }
    </Rich>{" "}
    <OperationWord operation="add">adds</OperationWord> and <OperationWord operation="double">doubles</OperationWord>{" "}
    once for every bit of <Var>k</Var>.{" "}
    <Rich>{"Its two rails stay exactly $P$ apart, and that is enough to bring $kP$ home along the bottom."}</Rich>
  </>
);

export default function HuffView() {
  const url = useUrlState(readState);
  const { curve, k, P } = url.state;
  const climb = useMemo(() => climbOf(P, k), [P, k]);
  const controls = (
    <>
      <CurvePicker objection={objection} {...url.bind("curve")} />
      <ScalarField curve={curve} mostBits={MOST_BITS} {...url.bind("k")} />
      <PointField curve={curve} {...url.bind("P")} />
    </>
  );
  return (
    <Page title="There and back by way of a Huff curve" lede={lede} url={url}>
      <Bench
        {...{ url, climb, controls }}
        scenePicker={<Segmented label="Figure" options={SCENES} {...url.bind("show")} />}
      />
      <StagesSection climb={climb} field={curve.field} />
      <CostSection curve={curve} curveText={url.bind("curve").text} bits={climb.rungs.length - 1} />
      <ParametersSection curve={curve} />
    </Page>
  );
}

import { type UrlState, useUrlState } from "../../app/state/useUrlState.ts";
import { signed } from "../../model/format.ts";
import { OperationWord } from "../../ui/drawing/OperationMark.tsx";
import { ScenePicker } from "../../ui/inputs/Choices.tsx";
import { CurvePicker } from "../../ui/inputs/CurvePicker.tsx";
import { Slider } from "../../ui/inputs/Field.tsx";
import { MethodPicker } from "../../ui/inputs/MethodPicker.tsx";
import { PointField } from "../../ui/inputs/PointField.tsx";
import { ScalarField } from "../../ui/inputs/ScalarField.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { BelowFold } from "../../ui/page/Section.tsx";
import { Rich, Var } from "../../ui/text/Tex.tsx";
import { PointTable } from "./FieldPlane.tsx";
import { HopScene } from "./HopScene.tsx";
import { SumScene } from "./SumScene.tsx";
import { HopSection, OwnCurveSection, RuleSection } from "./sections.tsx";
import { KEEP_STEP, METHODS, REAL_RANGES, readState, type State } from "./state.ts";

interface Props {
  readonly url: UrlState<State>;
}

/** Each control stands over the picture that it changes. */
const SumControls = ({ url: { state, bind } }: Props) => (
  <>
    <div className="controls real-controls">
      {(["a", "b"] as const).map((key) => (
        <Slider
          key={key}
          label={
            <>
              Real coefficient <Var>{key}</Var>
            </>
          }
          hint={signed(state.real[key])}
          step={0.1}
          {...REAL_RANGES[key]}
          {...bind(key)}
        />
      ))}
    </div>
    <CurvePicker {...bind("curve")} />
    <PointField curve={state.curve} {...bind("P")} />
    {state.show === "add" && <PointField name="Q" curve={state.curve} {...bind("Q")} />}
  </>
);

function HopControls({ url: { state, bind, set } }: Props) {
  const { curve, method, w, show } = state;
  return (
    <>
      <CurvePicker {...bind("curve")} />
      <ScalarField curve={curve} {...bind("k")} />
      <PointField curve={curve} {...bind("P")} />
      {show === "multiply" && <MethodPicker {...{ curve, method, w }} offered={METHODS} onChange={set} />}
    </>
  );
}

const SCENES = [
  { value: "add", label: "Add" },
  { value: "double", label: "Double" },
  { value: "repeat", label: "Keep adding" },
  { value: "multiply", label: "Multiply" },
];

const SUMS = {
  title: "A line through two points adds them",
  lede: (
    <>
      <Rich>{"The line through $P$ and $Q$ meets the curve in one more point. Its mirror image is the "}</Rich>
      <OperationWord operation="add">sum</OperationWord>, and a tangent gives the{" "}
      <OperationWord operation="double">double</OperationWord>. Cryptography keeps the rule and changes the numbers: in
      a finite field the curve falls apart into dots, yet the line still finds exactly one more of them.
    </>
  ),
};

const HOPS = {
  title: "A multiplication hops from point to point",
  lede: (
    <>
      <Rich>{"The multiples of $P$ go round like the hours of a clock. An "}</Rich>
      <OperationWord operation="add">addition</OperationWord> moves on by one hour, and a{" "}
      <OperationWord operation="double">doubling</OperationWord>
      <Rich>
        {
          " to twice the hour. By their coordinates the same hops land all over the place: $kP$ is quick to find from $k$, but where it lands gives no hint of $k$."
        }
      </Rich>
    </>
  ),
};

export default function CurveView() {
  const url = useUrlState(readState, KEEP_STEP);
  const summing = url.state.show === "add" || url.state.show === "double";
  const kept = summing ? ["P", "realP"] : ["P", "k"];
  const scenePicker = <ScenePicker label="What to show" options={SCENES} {...{ url, kept }} />;
  return (
    <Page {...(summing ? SUMS : HOPS)} url={url}>
      {summing ? (
        <SumScene {...{ url, scenePicker }} controls={<SumControls url={url} />} />
      ) : (
        <HopScene {...{ url, scenePicker }} controls={<HopControls url={url} />} />
      )}
      <PointTable P={url.state.P} />
      <BelowFold>
        {summing && <HopSection url={url} />}
        <RuleSection curve={url.state.curve} />
        <OwnCurveSection curve={url.state.curve} {...url.bind("curve")} />
      </BelowFold>
    </Page>
  );
}

import { useUrlState } from "../../app/state/useUrlState.ts";
import { OperationWord } from "../../ui/drawing/OperationMark.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { BelowFold } from "../../ui/page/Section.tsx";
import { Rich } from "../../ui/text/Tex.tsx";
import { HopControls, Scenes, SumControls } from "./Controls.tsx";
import { HopBench } from "./HopBench.tsx";
import { OwnCurveSection } from "./OwnCurveSection.tsx";
import { HopSection, RuleSection } from "./Sections.tsx";
import { SumBench } from "./SumBench.tsx";
import { KEEP_STEP, readState } from "./state.ts";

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
  const scenePicker = <Scenes url={url} />;
  return (
    <Page {...(summing ? SUMS : HOPS)} url={url}>
      {summing ? (
        <SumBench {...{ url, scenePicker }} controls={<SumControls url={url} />} />
      ) : (
        <HopBench {...{ url, scenePicker }} controls={<HopControls url={url} />} />
      )}
      <BelowFold>
        {summing && <HopSection url={url} />}
        <RuleSection curve={url.state.curve} />
        <OwnCurveSection curve={url.state.curve} {...url.bind("curve")} />
      </BelowFold>
    </Page>
  );
}

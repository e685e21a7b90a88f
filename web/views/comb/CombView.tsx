import "./comb.css";
import { OperationWord } from "../../figure/OperationMark.tsx";
import { Page } from "../../page/Page.tsx";
import { useUrlState } from "../../state/useUrlState.ts";
import { Rich } from "../../text/Tex.tsx";
import { Bench } from "./Bench.tsx";
import { Controls, ScenePicker } from "./Controls.tsx";
import { MemorySection } from "./memory/MemorySection.tsx";
import { ReductionSection } from "./reduction/ReductionSection.tsx";
import { readState } from "./state.ts";

const lede = (
  <>
    <Rich>
      {
        "When $P$ is known beforehand, cut $k$ into $w$ pieces and stack them. A column of $w$ bits then names one point"
      }
    </Rich>{" "}
    in a ready table, so one <OperationWord operation="double">doubling</OperationWord> and one{" "}
    <OperationWord operation="add">addition</OperationWord> deal with all of them. On a Koblitz curve the nearly free{" "}
    <OperationWord operation="frobenius" /> map takes the doubling’s place.
  </>
);

export default function CombView() {
  const url = useUrlState(readState);
  const { curve, k } = url.state;
  return (
    <Page title="A comb adds a whole column of bits at once" lede={lede} url={url}>
      <Bench url={url} controls={<Controls url={url} />} scenePicker={<ScenePicker url={url} />} />
      <ReductionSection {...{ curve, k }} />
      <MemorySection url={url} />
    </Page>
  );
}

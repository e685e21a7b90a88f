import "./comb.css";

import { Page } from "../../page/Page.tsx";
import { useUrlState } from "../../state/useUrlState.ts";
import { Bench } from "./Bench.tsx";
import { Controls, ScenePicker } from "./Controls.tsx";
import { HEADS } from "./heads.tsx";
import { MemorySection } from "./memory/MemorySection.tsx";
import { ReductionSection } from "./reduction/ReductionSection.tsx";
import { readState } from "./state.ts";

export default function CombView() {
  const url = useUrlState(readState);
  const { curve, k, show } = url.state;

  return (
    <Page {...HEADS[show]} url={url}>
      <Bench url={url} controls={<Controls url={url} />} scenePicker={<ScenePicker url={url} />} />
      <ReductionSection {...{ curve, k }} />
      <MemorySection url={url} />
    </Page>
  );
}

import "./comb.css";

import { lazy, Suspense } from "react";
import { useUrlState } from "../../app/state/useUrlState.ts";
import { Page } from "../../ui/page/Page.tsx";
import { BelowFold } from "../../ui/page/Section.tsx";
import { Bench } from "./Bench.tsx";
import { Controls, ScenePicker } from "./Controls.tsx";
import { HEADS } from "./heads.tsx";
import { ReductionSection } from "./reduction/ReductionSection.tsx";
import { readState } from "./state.ts";

// It brings the plotting library, which the first figure should not wait for.
const MemorySection = lazy(async () => ({ default: (await import("./memory/MemorySection.tsx")).MemorySection }));

export default function CombView() {
  const url = useUrlState(readState);
  const { curve, k, show } = url.state;

  return (
    <Page {...HEADS[show]} url={url}>
      <Bench url={url} controls={<Controls url={url} />} scenePicker={<ScenePicker url={url} />} />
      <BelowFold>
        <ReductionSection {...{ curve, k }} />
      </BelowFold>
      <Suspense>
        <MemorySection url={url} />
      </Suspense>
    </Page>
  );
}

import { memo } from "react";
import type { UrlState } from "../../app/state/useUrlState.ts";
import { CostSection } from "./CostSection.tsx";
import { Examples } from "./Examples.tsx";
import { MarkovSection } from "./markov/MarkovSection.tsx";
import type { Rival } from "./rivals.ts";
import type { State } from "./state.ts";

/** All that is below the fold. */
export default memo(function Article({ url, rivals }: { url: UrlState<State>; rivals: readonly Rival[] }) {
  return (
    <>
      <CostSection url={url} rivals={rivals} />
      <Examples />
      <MarkovSection method={url.state.method.name} w={url.state.w} />
    </>
  );
});

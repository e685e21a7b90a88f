import "./panes.css";
import { lazy, useMemo } from "react";
import { useUrlState } from "../../app/state/useUrlState.ts";
import { Page } from "../../ui/page/Page.tsx";
import { BelowFold } from "../../ui/page/Section.tsx";
import { Bench } from "./Bench.tsx";
import { ComparePicker, Controls, ScenePicker } from "./Controls.tsx";
import { LEDES } from "./ledes.tsx";
import { rivalsOf } from "./rivals.ts";
import { KEEP_STEP, readState } from "./state.ts";

// It brings the plotting library, which the first figure should not wait for.
const Article = lazy(() => import("./Article.tsx"));

export default function StaircaseView() {
  const url = useUrlState(readState, KEEP_STEP);
  const { state } = url;
  const rivals = useMemo(() => rivalsOf(state, { name: state.method.name, w: state.w }), [state]);
  const overlays = useMemo(
    () =>
      rivals.filter(
        ({ name }) => state.compare.includes(name) && (state.show === "draw" || name !== state.method.name),
      ),
    [rivals, state],
  );

  return (
    <Page
      title="A multiplication is a walk up a staircase"
      lede={LEDES[state.second && state.show === "evaluate" ? "joint" : state.show]}
      url={url}
    >
      <Bench
        {...{ url, overlays }}
        controls={<Controls url={url} />}
        scenePicker={<ScenePicker url={url} />}
        comparePicker={<ComparePicker url={url} rivals={rivals} />}
      />
      <BelowFold>
        <Article {...{ url, rivals }} />
      </BelowFold>
    </Page>
  );
}

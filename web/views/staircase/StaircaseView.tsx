import "./panes.css";
import { lazy, useMemo } from "react";
import { OperationWord } from "../../figure/OperationMark.tsx";
import { BelowFold } from "../../page/BelowFold.tsx";
import { Page } from "../../page/Page.tsx";
import { useUrlState } from "../../state/useUrlState.ts";
import { Rich, Var } from "../../text/Tex.tsx";
import { Bench } from "./Bench.tsx";
import { ComparePicker, Controls, ScenePicker } from "./Controls.tsx";
import { rivalsOf } from "./rivals.ts";
import { KEEP_STEP, readState } from "./state.ts";

// It brings the plotting library, which the first figure should not wait for.
const Article = lazy(() => import("./Article.tsx"));

const lede = (
  <>
    <Rich>{"Write $k$ as a sum of terms $2^i 3^j$, and computing $kP$ becomes a walk to the top left corner."}</Rich> A
    move left <OperationWord operation="double">doubles</OperationWord> the point, a move up{" "}
    <OperationWord operation="triple">triples</OperationWord> it, and each digit on the way{" "}
    <OperationWord operation="add">adds</OperationWord> or <OperationWord operation="subtract">subtracts</OperationWord>{" "}
    <Var>P</Var>. Binary must keep to the top row; a staircase is free to go where the digits are few.
  </>
);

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
    <Page title="A multiplication is a walk up a staircase" lede={lede} url={url}>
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

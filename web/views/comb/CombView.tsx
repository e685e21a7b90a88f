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

const combLede = (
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

const latticeLede = (
  <>
    <Rich>
      {"To trade doublings for the Frobenius map $\\tau$, write $k$ in base $\\tau$, which is a complex number. Each"}
    </Rich>{" "}
    <OperationWord operation="frobenius">division by τ</OperationWord> turns what is left about zero, and shrinks it by
    √2. Where that would miss the lattice, a <OperationWord operation="add">digit 1</OperationWord> comes off first.
    Every step lands in a tile one digit shorter.
  </>
);

export default function CombView() {
  const url = useUrlState(readState);
  const { curve, k, show } = url.state;
  const head =
    show === "lattice"
      ? { title: "Finding the digits is a spiral walk to zero", lede: latticeLede }
      : { title: "A comb adds a whole column of bits at once", lede: combLede };
  return (
    <Page {...head} url={url}>
      <Bench url={url} controls={<Controls url={url} />} scenePicker={<ScenePicker url={url} />} />
      <ReductionSection {...{ curve, k }} />
      <MemorySection url={url} />
    </Page>
  );
}

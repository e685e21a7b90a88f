import "./comb.css";
import { lazy, Suspense } from "react";
import { type UrlState, useUrlState } from "../../app/state/useUrlState.ts";
import { Segmented } from "../../ui/inputs/Choices.tsx";
import { Select, Slider } from "../../ui/inputs/Field.tsx";
import { MethodPicker } from "../../ui/inputs/MethodPicker.tsx";
import { TaskFields } from "../../ui/inputs/taskFields.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { BelowFold } from "../../ui/page/Section.tsx";
import { CombFigure } from "./CombFigure.tsx";
import { ReductionSection } from "./ReductionSection.tsx";
import { isKoblitz, METHODS, readState, type State } from "./state.ts";

// It brings the plotting library, which the first figure should not wait for.
const MemorySection = lazy(() => import("./MemorySection.tsx"));

/** The page's title and lede, for each scene. */
const HEADINGS = {
  matrix: {
    title: "A comb adds a whole column of bits at once",
    lede: "When $P$ is known beforehand, cut $k$ into $w$ pieces and stack them. A column of $w$ bits then names one point in a ready table, so one [double: doubling] and one [add: addition] deal with all of them. On a Koblitz curve the nearly free [frobenius: Frobenius] map takes the doubling’s place.",
  },
  compare: {
    title: "Two ways to spare a comb its doublings",
    lede: "Each comb reads the same scalar. If it fills their matrices, they make about as many [add: additions], and differ in what comes between the columns: a [double: doubling], half as many doublings, or on a Koblitz curve the far cheaper [frobenius: Frobenius] map. The bars give the cost in field multiplications, M.",
  },
  lattice: {
    title: "Finding the digits is a spiral walk to zero",
    lede: "To trade doublings for the Frobenius map $\\tau$, write $k$ in base $\\tau$, which is a complex number. Each [frobenius: division by τ] turns what is left about zero, and shrinks it by √2. Where that would miss the lattice, a [add: digit 1] comes off first. Every step lands in a tile one digit shorter.",
  },
};

const STARTS = [
  { value: "1", label: "k modulo δ" },
  { value: "0", label: "k itself" },
];

function CombScenePicker({ url }: { url: UrlState<State> }) {
  const { curve, show } = url.state;
  const koblitz = isKoblitz(curve);
  // The walk opens on another example than the matrices do, so the link must name k for it to stay.
  const choose = (next: string) =>
    url.set({ show: next, ...([show, next].includes("lattice") && { k: url.bind("k").text }) });
  return (
    <Segmented
      label="What to show"
      options={[
        { value: "matrix", label: "Matrix" },
        { value: "compare", label: koblitz ? "Three combs" : "Two combs" },
        { value: "lattice", label: "Walk on Z[τ]", disabledReason: koblitz ? undefined : "Needs a Koblitz curve" },
      ]}
      text={show}
      onText={choose}
    />
  );
}

export default function CombView() {
  const url = useUrlState(readState);
  const { state, bind, set } = url;
  const { curve, k, show } = state;
  const { windows } = state.method;
  const slider = <Slider label="Window $w$" min={Math.min(...windows)} max={Math.max(...windows)} {...bind("w")} />;
  const controls = (
    <>
      <TaskFields url={url} keys={["curve", "k", show !== "lattice" && "P"]} />
      {show === "matrix" && (
        // Every comb takes the same windows, so w outlasts a change of method.
        <MethodPicker {...state} w={undefined} offered={METHODS} onChange={set} choose={(method) => ({ method })} />
      )}
      {show === "lattice" ? <Select label="Start from" options={STARTS} {...bind("reduce")} /> : slider}
    </>
  );
  return (
    <Page {...HEADINGS[show]} url={url}>
      <CombFigure url={url} controls={controls} scenePicker={<CombScenePicker url={url} />} />
      <BelowFold>
        <ReductionSection {...{ curve, k }} />
      </BelowFold>
      <Suspense>
        <MemorySection {...{ url, slider }} />
      </Suspense>
    </Page>
  );
}

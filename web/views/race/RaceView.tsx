import "./race.css";
import { lazy } from "react";
import { useEmbedded, useOnlySection } from "../../app/state/location.ts";
import { useUrlState } from "../../app/state/useUrlState.ts";
import { Page } from "../../ui/page/Page.tsx";
import { BelowFold } from "../../ui/page/Section.tsx";
import { Rich } from "../../ui/text/Tex.tsx";
import { Bench } from "./Bench.tsx";
import { Controls } from "./Controls.tsx";
import { PricePane } from "./PricePane.tsx";
import { readState } from "./state.ts";
import { useRace } from "./useRace.ts";

// It brings the plotting library, which the first figure should not wait for.
const Article = lazy(() => import("./Article.tsx"));

const LEDE =
  "Each lane computes the same $kP$ by another method, with every step drawn as long as it costs, so the shortest " +
  "lane wins. Grey is work on a table of multiples of $P$. Let that table be used a hundred times, and watch the " +
  "combs climb from last place to first.";

const JOINT_LEDE =
  "Checking a signature takes $kP + lQ$. Each lane computes it by another method, with every step drawn as long as it " +
  "costs. All of them share their doublings between the two scalars; they differ in how few additions are left, and " +
  "in the table, drawn grey, that buys this.";

export default function RaceView() {
  const url = useUrlState(readState);
  const { race, job } = useRace(url.state);
  const embedded = useEmbedded();
  const sectionAlone = useOnlySection() !== null;
  return (
    <Page title="Many roads to the same point" lede={<Rich>{url.state.second ? JOINT_LEDE : LEDE}</Rich>} url={url}>
      <Bench url={url} race={race} job={job} controls={<Controls url={url} />} prices={<PricePane url={url} />} />
      <BelowFold>{race && (!embedded || sectionAlone) && <Article race={race} />}</BelowFold>
    </Page>
  );
}

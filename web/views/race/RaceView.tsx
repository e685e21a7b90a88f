import "./race.css";
import { Page } from "../../page/Page.tsx";
import { useEmbedded, useOnlySection } from "../../state/location.ts";
import { useUrlState } from "../../state/useUrlState.ts";
import { Rich } from "../../text/Tex.tsx";
import { Bench } from "./Bench.tsx";
import { Controls } from "./Controls.tsx";
import { PricePane } from "./PricePane.tsx";
import { ReuseSection } from "./ReuseSection.tsx";
import { SpreadSection } from "./SpreadSection.tsx";
import { readState } from "./state.ts";
import { useRace } from "./useRace.ts";

const LEDE =
  "Each lane computes the same $kP$ by another method, with every step drawn as long as it costs, so the shortest " +
  "lane wins. Grey is work on a table of multiples of $P$. Let that table be used a hundred times, and watch the " +
  "combs climb from last place to first.";

export default function RaceView() {
  const url = useUrlState(readState);
  const race = useRace(url.state);
  const embedded = useEmbedded();
  const sectionAlone = useOnlySection() !== null;
  return (
    <Page title="Many roads to the same point" lede={<Rich>{LEDE}</Rich>} url={url}>
      <Bench url={url} race={race} controls={<Controls url={url} />} prices={<PricePane url={url} />} />
      {race && (!embedded || sectionAlone) && (
        <>
          <ReuseSection runners={race.runners} tariff={race.state.tariff} />
          <SpreadSection race={race} />
        </>
      )}
    </Page>
  );
}

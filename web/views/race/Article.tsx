import { memo } from "react";
import { ReuseSection } from "./ReuseSection.tsx";
import { SpreadSection } from "./SpreadSection.tsx";
import type { Race } from "./useRace.ts";

/** All that is below the fold. */
export default memo(function Article({ race }: { race: Race }) {
  return (
    <>
      <ReuseSection runners={race.runners} pricing={race.pricing} />
      <SpreadSection race={race} />
    </>
  );
});

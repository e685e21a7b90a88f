import { useEmbedded } from "../../app/state/location.ts";
import { Gallery } from "./Gallery.tsx";
import { LibrarySection } from "./LibrarySection.tsx";
import { SpeedSection } from "./SpeedSection.tsx";
import { useTimings } from "./useTimings.ts";

/** All that is below the fold. */
export default function Article() {
  const timings = useTimings();
  const embedded = useEmbedded();
  return (
    <>
      {!embedded && <Gallery timed={timings.rows} />}
      <SpeedSection timings={timings} />
      <LibrarySection />
    </>
  );
}

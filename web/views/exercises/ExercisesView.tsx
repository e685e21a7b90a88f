import "./exercises.css";
import { useUrlState } from "../../app/state/useUrlState.ts";
import { Page } from "../../ui/page/Page.tsx";
import { useDraft } from "./AnswerForm.tsx";
import { Bench } from "./Bench.tsx";
import { Controls } from "./Controls.tsx";
import { Sheet } from "./Sheet.tsx";
import { readState } from "./state.ts";

const lede = (
  <>
    Four problems small enough for a pencil, to go with the <a href="#/lectures">lectures</a>. The core checks your
    answer and points to the first mistake. The same seed always gives the same problems, so a class can share one.
  </>
);

export default function ExercisesView() {
  const url = useUrlState(readState);
  const draft = useDraft(url.state);
  const controls = <Controls url={url} />;
  return (
    <Page title="Now do it by hand" lede={lede} url={url}>
      <div className="exercises">
        {url.state.sheet ? (
          <>
            <div className="controls">{controls}</div>
            <Sheet {...url.state} />
          </>
        ) : (
          <Bench {...{ url, controls, draft }} />
        )}
      </div>
    </Page>
  );
}

import { useAddress } from "../../app/state/location.ts";
import { useUrlState } from "../../app/state/useUrlState.ts";
import { linkTo } from "../../model/address.ts";
import { OperationWord } from "../../ui/drawing/OperationMark.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { Section } from "../../ui/page/Section.tsx";
import { AlikeSection } from "./AlikeSection.tsx";
import { Bench } from "./Bench.tsx";
import { Controls, LanePicker, ModePicker } from "./Controls.tsx";
import { GuessBar } from "./GuessBar.tsx";
import { following, KEEP_STEP, readState, type State } from "./state.ts";

const lede = (
  <>
    To someone who watches a chip’s power, a <OperationWord operation="double">doubling</OperationWord> and an{" "}
    <OperationWord operation="add">addition</OperationWord> look different. If a method adds only where the key has a 1,
    its trace spells the key. NAF hides the signs of its digits; the ladder does the same work for every bit. The traces
    here are a model, drawn from the operations that the core ran.
  </>
);

/** A link to the same key, curve and point under the constant-time method. */
function ConstantTimeLink({ state }: { state: State }) {
  const patch = { ...following(state, "constant-time"), compare: "ladder", step: null };
  return (
    <a href={useAddress(({ query }) => linkTo("/leak", patch, query))} onClick={() => window.scrollTo(0, 0)}>
      constant-time method
    </a>
  );
}

const Limits = ({ state }: { state: State }) => (
  <Section
    title="What the model leaves out"
    prose={
      <>
        <p>
          This observer sees one trace with no noise, and learns only which operation ran. A real one has noise to
          fight, but has more to work with: the values, the addresses that were read, the time that a negation takes,
          and many traces to average. An even trace is needed for safety, and is not enough for it.
        </p>
        <p>
          The plain ladder still shows how long the key is, and a few leading zeros in many signatures’ nonces are
          enough to break ECDSA. The library’s <code>multiply</code> runs the <ConstantTimeLink state={state} />, which
          takes the same steps for every key. The methods that leak are kept under <code>multiplyUnsafe</code>, for
          scalars that are public.
        </p>
      </>
    }
  />
);

export default function LeakView() {
  const url = useUrlState(readState, KEEP_STEP);
  return (
    <Page title="The order of the work can spell out the key" lede={lede} url={url}>
      <Bench
        url={url}
        controls={<Controls url={url} />}
        modePicker={<ModePicker url={url} />}
        lanePicker={<LanePicker url={url} />}
        guessBar={<GuessBar url={url} />}
      />
      <AlikeSection url={url} />
      <Limits state={url.state} />
    </Page>
  );
}

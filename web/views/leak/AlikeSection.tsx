import type { UrlState } from "../../app/state/useUrlState.ts";
import { useJob } from "../../app/worker/useJob.ts";
import { plural } from "../../model/format.ts";
import { methodLabel } from "../../model/methods.ts";
import { Slider } from "../../ui/inputs/Field.tsx";
import { JobStatus } from "../../ui/page/JobStatus.tsx";
import { Section, useSeen } from "../../ui/page/Section.tsx";
import type { KeyTraces, traceSmallKeys } from "./jobs.ts";
import { SMALL_KEYS, type State } from "./state.ts";

const COMPARED = ["binary", "naf", "ladder"];
const [ACROSS, WIDTH, HEIGHT] = [8, 32, 20];

/** Every small key, with those marked whose trace is that of `probe`. */
function KeyGrid({ method, traces, probe, onPick }: KeyTraces & { probe: number; onPick: (key: number) => void }) {
  const own = traces[probe - SMALL_KEYS.first];
  const keys = traces.map((seen, index) => ({
    key: SMALL_KEYS.first + index,
    alike: seen === own,
    x: (index % ACROSS) * WIDTH,
    y: Math.floor(index / ACROSS) * HEIGHT,
  }));
  const alike = keys.filter((cell) => cell.alike).map(({ key }) => key);
  return (
    <figure className="centred-text middle" data-method={method}>
      <figcaption>
        <b>{methodLabel(method)}</b>: {plural(alike.length, "key")} of {keys.length}
        <p className="note">{plural(new Set(traces).size, "trace")} in all</p>
      </figcaption>
      <svg
        viewBox={`-1 -1 ${ACROSS * WIDTH} ${(keys.length / ACROSS) * HEIGHT}`}
        role="img"
        aria-label={`Keys that look like ${probe}: ${alike.length === keys.length ? "all" : alike.join(", ")}`}
      >
        {keys.map(({ key, alike, x, y }) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: a click is a shortcut for the slider
          <g key={key} data-alike={alike} data-probe={key === probe} onClick={() => onPick(key)}>
            <rect x={x} y={y} width={WIDTH - 2} height={HEIGHT - 2} rx={2} />
            <text x={x + WIDTH / 2 - 1} y={y + HEIGHT / 2 - 1}>
              {key}
            </text>
          </g>
        ))}
      </svg>
    </figure>
  );
}

const PROSE = [
  "A key is safe only in a crowd. Here the core runs every key of eight bits, and lights those whose operations come in the same order as the true key’s. Pick another, and watch its crowd change.",
  "Under double-and-add each key stands alone. NAF hides one sign for each addition, and adds at a third of its digits, so about $2^{85}$ of the $2^{256}$ full-sized keys remain. Under the ladder, all keys of one length are one crowd.",
];

export function AlikeSection({ url }: { url: UrlState<State> }) {
  const { probe } = url.state;
  const [ref, seen] = useSeen();
  const job = useJob<typeof traceSmallKeys>("leak/traceSmallKeys", seen ? COMPARED : null);
  return (
    <Section title="Which keys look alike" prose={PROSE}>
      <div ref={ref} className="section-figure stack">
        <div className="controls">
          <Slider label="The true key" min={SMALL_KEYS.first} max={SMALL_KEYS.last} {...url.bind("probe")} />
          {job.status !== "done" && <JobStatus job={job} doing="Trying every key" />}
        </div>
        <div className="leak-grids">
          {job.result?.map((found) => (
            <KeyGrid key={found.method} {...found} probe={probe} onPick={(key) => url.set({ probe: key })} />
          ))}
        </div>
      </div>
    </Section>
  );
}

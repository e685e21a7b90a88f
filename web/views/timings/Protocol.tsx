import { Section } from "../../page/Section.tsx";
import { duration } from "../../text/format.ts";
import { batchLength } from "./stopwatch.ts";

export function Protocol({ resolution }: { resolution: number | undefined }) {
  return (
    <Section
      title="How far to trust this"
      prose={
        <>
          <p>
            Everything runs in a worker, on the same point and the same scalars, and must agree on a result before it is
            timed. After a warm-up, each round times one batch of every method in a fresh random order, so that a busy
            moment falls on all alike.
          </p>
          <p>
            Two methods are compared round by round. They tie unless the 95% interval for their ratio stays more than 2%
            clear of 1. A row is called noisy if it trails one that lost, yet scatters too widely to be told from the
            fastest. Another browser or machine may well rank them otherwise.
          </p>
          {resolution !== undefined && (
            <p className="note">
              This page’s clock ticks every {duration(resolution)}, so a batch lasts about{" "}
              {duration(batchLength(resolution))}.{" "}
              {crossOriginIsolated
                ? "The page is cross-origin isolated, which gives it the browser’s finest clock."
                : "The page is not cross-origin isolated; served by “npm start”, it gets a finer clock."}
            </p>
          )}
        </>
      }
    >
      <p>
        Speed is not the whole story. Each method has a timing class, which says what its running time can give away.
      </p>
      <dl className="timing-classes">
        <dt>variable</dt>
        <dd>The sequence of operations depends on the scalar. For public scalars only, as in checking a signature.</dd>
        <dt>regular</dt>
        <dd>The sequence is fixed, but memory addresses or the arithmetic underneath still depend on the scalar.</dd>
        <dt>constant</dt>
        <dd>No branch or address in the source depends on it. WebAssembly does not promise to keep it so.</dd>
      </dl>
      <p className="note">
        Two peers run where they have the curve. The library noble-curves is JavaScript on BigInt. WebCrypto is the
        browser’s native code; its time includes an asynchronous call, and it returns x alone. Their classes are our
        reading of what they are built to be, not something measured here.
      </p>
    </Section>
  );
}

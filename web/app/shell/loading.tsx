// What stands in for a view while it loads, and when it fails.

import { type ComponentType, lazy, type ReactNode, Suspense, useSyncExternalStore } from "react";
import { ErrorBoundary, type FallbackProps } from "react-error-boundary";
import { Button } from "../../ui/inputs/Button.tsx";
import { useListener } from "../../ui/inputs/events.ts";
import { Message } from "../../ui/page/Page.tsx";
import { outage, watchOutage } from "../offline/files.ts";

/** For this long, what was on the screen stays there. */
const UNNOTICED_MS = 2000;

/**
 * `lazy`, for a component with no Suspense boundary above it: the last view stays up while it loads, and no fallback
 * delays it. That holds the whole page still, so a load that fails or drags on gets a boundary after all.
 */
export function lazyScreen<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  return lazy(() => {
    const loading = load();
    const Loaded: ComponentType<Props> = lazy(() => loading);
    // biome-ignore lint/correctness/noComponentHookFactories: `lazy` calls this once
    const Awaited = (props: Props) => (
      <Suspense fallback={<p className="loading muted">Loading…</p>}>
        <Loaded {...props} />
      </Suspense>
    );
    const late = new Promise((resolve) => {
      window.setTimeout(resolve, UNNOTICED_MS);
      const stop = watchOutage(() => outage() && resolve(undefined));
      loading.then(stop, stop);
    });
    return Promise.race([loading, late.then(() => ({ default: Awaited }))]);
  });
}

/** Says why a view, an article, a dialog or a job has not started. It goes when the file comes. */
export function OutageNotice() {
  const cause = useSyncExternalStore(watchOutage, outage);
  if (!cause) return null;
  return (
    <div className="outage single-row boxed" role="alert">
      {cause === "unreachable" ? (
        <p>Part of the explorer has not arrived, and its server does not answer. Trying again…</p>
      ) : (
        <>
          <p>Part of the explorer is not on its server. The site may have been updated since this page opened.</p>
          <Button label="Reload" onClick={() => window.location.reload()} />
        </>
      )}
    </div>
  );
}

/** Catches a failure in drawing its children, until the address changes. `home` is their address with no settings. */
export function FailureBoundary({ home, children }: { home: string; children: ReactNode }) {
  return <ErrorBoundary fallbackRender={(failure) => <Failure {...failure} home={home} />}>{children}</ErrorBoundary>;
}

function Failure({ error, resetErrorBoundary, home }: FallbackProps & { home: string }) {
  useListener(window, "popstate", resetErrorBoundary);
  return (
    <Message title="This view could not be drawn">
      <p>{error instanceof Error ? error.message : String(error)}</p>
      <p>
        {/* In an embed or a slide a link fires no popstate. The retry waits until the address has changed. */}
        <a href={home} onClick={() => window.setTimeout(resetErrorBoundary)}>
          Open it with its defaults
        </a>
        , or reload the page.
      </p>
    </Message>
  );
}

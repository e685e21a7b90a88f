import "./page.css";
import type { ReactNode } from "react";
import { useEmbedded, useOnlySection } from "../../app/state/location.ts";
import type { UrlState } from "../../app/state/useUrlState.ts";
import { shorten } from "../../model/format.ts";
import { HoverProvider } from "../run/hover.tsx";
import { IgnoredNotice } from "./IgnoredNotice.tsx";

interface Props {
  readonly title: ReactNode;
  /** Two or three sentences that say what to look at. */
  readonly lede: ReactNode;
  readonly url?: Pick<UrlState<unknown>, "ignored" | "set">;
  /** A `Workbench`, then any `Section`s. */
  readonly children: ReactNode;
}

export function Page({ title, lede, url, children }: Props) {
  const embedded = useEmbedded();
  const only = useOnlySection();
  return (
    <HoverProvider>
      <article className="page">
        <header className={embedded ? "visually-hidden" : "page-head"}>
          <h1>{title}</h1>
          {!embedded && <p>{lede}</p>}
        </header>
        {url && <IgnoredNotice ignored={url.ignored} onDismiss={() => url.set({}, "replace")} />}
        {only !== null && (
          <p className="notice no-section" role="alert">
            This view has no figure called “{shorten(only, 48)}”.
          </p>
        )}
        {children}
      </article>
    </HoverProvider>
  );
}

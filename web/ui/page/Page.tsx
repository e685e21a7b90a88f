import "./page.css";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useEmbedded, useOnlySection } from "../../app/state/location.ts";
import type { UrlState } from "../../app/state/useUrlState.ts";
import { shorten } from "../../model/format.ts";
import type { Ignored } from "../../model/query.ts";
import { IconButton } from "../inputs/Button.tsx";
import { HoverProvider } from "../run/hover.tsx";
import { Rich } from "../text/Tex.tsx";

interface Props {
  readonly title: ReactNode;
  /** Two or three sentences that say what to look at. In a string, `$mathematics$` is typeset. */
  readonly lede: ReactNode;
  readonly url?: Pick<UrlState<unknown>, "ignored" | "set">;
  /** A `MainFigure`, then any `Section`s. */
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
          {!embedded && <p>{typeof lede === "string" ? <Rich>{lede}</Rich> : lede}</p>}
        </header>
        {url && <IgnoredNotice ignored={url.ignored} onDismiss={() => url.set({}, "replace")} />}
        {only !== null && (
          <p className="notice highlighted no-section" role="alert">
            This view has no figure called “{shorten(only, 48)}”.
          </p>
        )}
        {children}
      </article>
    </HoverProvider>
  );
}

const MOST_LISTED = 6;

export function IgnoredNotice({ ignored, onDismiss }: { ignored: readonly Ignored[]; onDismiss: () => void }) {
  if (ignored.length === 0) return null;
  return (
    <div className="notice highlighted" role="alert">
      <div>
        <strong>Part of this link was ignored, and defaults stand in for it.</strong>
        <ul>
          {ignored.slice(0, MOST_LISTED).map(({ key, text, reason }) => (
            <li key={key}>
              <code>{shorten(`${key}=${text}`, 48)}</code> {shorten(reason, 400)}
            </li>
          ))}
          {ignored.length > MOST_LISTED && <li>And {ignored.length - MOST_LISTED} more.</li>}
        </ul>
      </div>
      <IconButton label="Dismiss" icon={X} onClick={onDismiss} />
    </div>
  );
}

/** A notice in place of a view that cannot be shown. */
export function Message({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="message stack" role="alert">
      <h1>{title}</h1>
      {children}
    </div>
  );
}

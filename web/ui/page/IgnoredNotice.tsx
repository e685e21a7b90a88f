import { X } from "lucide-react";
import { shorten } from "../../model/format.ts";
import type { Ignored } from "../../model/links/query.ts";

const MOST_LISTED = 6;

export function IgnoredNotice({ ignored, onDismiss }: { ignored: readonly Ignored[]; onDismiss: () => void }) {
  if (ignored.length === 0) return null;
  return (
    <div className="notice" role="alert">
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
      <button type="button" className="icon-button" aria-label="Dismiss" onClick={onDismiss}>
        <X />
      </button>
    </div>
  );
}

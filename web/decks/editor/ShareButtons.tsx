import { CodeXml, ListPlus } from "lucide-react";
import { lazy, Suspense, useState } from "react";

// Loaded on demand, so that no first figure waits for the deck store and its validation.
const ShareDialog = lazy(() => import("./ShareDialog.tsx"));

const ACTIONS = [
  { name: "Add to deck", Icon: ListPlus },
  { name: "Embed", Icon: CodeXml },
] as const;

/** The header's buttons that put the current figure in a deck or in another page. */
export function ShareButtons() {
  const [action, setAction] = useState<(typeof ACTIONS)[number]["name"]>();
  return (
    <div className="share-buttons">
      {ACTIONS.map(({ name, Icon }) => (
        <button
          key={name}
          type="button"
          className="button"
          title={name}
          aria-label={name}
          onClick={() => setAction(name)}
        >
          <Icon /> <span>{name}</span>
        </button>
      ))}
      <Suspense>{action && <ShareDialog action={action} onClose={() => setAction(undefined)} />}</Suspense>
    </div>
  );
}

import { CodeXml, ListPlus } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { Dialog } from "../ui/page/Dialog.tsx";

const AddToDeck = lazy(() => import("./AddToDeck.tsx"));
const EmbedCode = lazy(() => import("./EmbedCode.tsx"));

const ACTIONS = [
  { name: "Add to deck", Icon: ListPlus, Form: AddToDeck },
  { name: "Embed", Icon: CodeXml, Form: EmbedCode },
];

/** The ways to take the present figure elsewhere, still live. */
export function ShareButtons() {
  const [open, setOpen] = useState<(typeof ACTIONS)[number]>();
  return (
    <div className="share-buttons">
      {ACTIONS.map((action) => (
        <button
          key={action.name}
          type="button"
          className="button"
          title={action.name}
          aria-label={action.name}
          onClick={() => setOpen(action)}
        >
          <action.Icon /> <span>{action.name}</span>
        </button>
      ))}
      <Suspense>
        {open && (
          <Dialog title={open.name} onClose={() => setOpen(undefined)}>
            {(close) => <open.Form close={close} />}
          </Dialog>
        )}
      </Suspense>
    </div>
  );
}

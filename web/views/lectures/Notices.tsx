import { Download, Undo2 } from "lucide-react";
import { StorageTrouble } from "../../decks/StorageTrouble.tsx";
import { store, useShelf } from "../../decks/useShelf.ts";
import { download } from "../../ui/export/download.ts";

export function Notices() {
  const { unreadable, lastDeleted } = useShelf();
  return (
    <>
      <StorageTrouble />
      {unreadable.map(({ id, text, problem }) => (
        <div key={id} className="deck-notice" role="alert">
          <p>A deck stored in this browser cannot be read, and has been left as it is. {problem}</p>
          <button type="button" className="button" onClick={() => download(`${id}.json`, "application/json", text)}>
            <Download /> Save what is there
          </button>
        </div>
      ))}
      {lastDeleted && (
        <div className="deck-notice" role="status">
          <p>Deleted {lastDeleted}.</p>
          <button type="button" className="button" onClick={store.undo}>
            <Undo2 /> Undo
          </button>
        </div>
      )}
    </>
  );
}

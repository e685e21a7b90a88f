import { Copy, Download, Play, Trash2, Undo2 } from "lucide-react";
import { navigate } from "../../app/state/location.ts";
import { lectures } from "../../decks/content/index.ts";
import { type Deck, LIMITS, titleOf } from "../../decks/deck.ts";
import { changeDeck, type KeptDeck } from "../../decks/edits.ts";
import { LECTURES, presentLink } from "../../decks/link.ts";
import { setFullScreen } from "../../decks/presenter/screen.ts";
import { saveDeck } from "../../decks/saveDeck.ts";
import { store } from "../../decks/useShelf.ts";
import { WordField } from "../../decks/WordFields.tsx";
import { addAndShow } from "./Shelf.tsx";

interface Props {
  readonly id: string;
  readonly deck: Deck;
  /** The same deck, if it is the user's. */
  readonly own: KeptDeck | undefined;
  readonly index: number;
}

export function DeckBar({ id, deck, own, index }: Props) {
  const restore = changeDeck({ deleted: false });
  function present() {
    setFullScreen(true);
    navigate(presentLink(id, index + 1), "push");
  }
  function remove() {
    store.remove(id, `the deck “${titleOf(deck)}”`, changeDeck({ deleted: true }), restore);
    navigate(`#${LECTURES}`, "push");
  }
  const copy = () => addAndShow({ ...deck, title: `${deck.title} (copy)`.slice(0, LIMITS.title) }, index + 1);

  return (
    <div className="deck-bar">
      {own ? (
        <WordField
          label="Name of the deck"
          name="title"
          value={deck.title}
          onChange={(title) => store.edit(id, changeDeck({ title }))}
        />
      ) : (
        <hgroup>
          <h2>{deck.title}</h2>
          <p className="note">{lectures.find((lecture) => lecture.id === id)?.source}</p>
        </hgroup>
      )}
      <button type="button" className="button primary" disabled={index < 0} onClick={present}>
        <Play /> {index > 0 ? `Present from slide ${index + 1}` : "Present"}
      </button>
      <button type="button" className="button" onClick={copy}>
        <Copy /> {own ? "Copy" : "Copy and edit"}
      </button>
      <button type="button" className="button" onClick={() => saveDeck(deck)}>
        <Download /> Save as a file
      </button>
      {own?.deleted === false && (
        <button type="button" className="button" onClick={remove}>
          <Trash2 /> Delete deck
        </button>
      )}
      {own?.deleted && (
        <button type="button" className="button" onClick={() => store.edit(id, restore)}>
          <Undo2 /> Restore this deleted deck
        </button>
      )}
    </div>
  );
}

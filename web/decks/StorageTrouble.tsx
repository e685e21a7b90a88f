import "./decks.css";
import { Download } from "lucide-react";
import { shorten } from "../model/format.ts";
import { titleOf } from "./deck.ts";
import { saveDeck } from "./saveDeck.ts";
import { useShelf } from "./useShelf.ts";

const WORDS = {
  blocked: "This browser blocks storage, so your decks last only until this tab closes. Save them as files.",
  full: "This browser’s storage is full, so your latest changes last only until this tab closes. Save them as a file, or delete a deck for good to make room.",
};

export function StorageTrouble() {
  const { trouble, unsaved, decks } = useShelf();
  if (!trouble) return null;
  return (
    <div className="deck-notice" role="alert">
      <p>{WORDS[trouble]}</p>
      {[...decks]
        .filter(([id]) => unsaved.includes(id))
        .map(([id, deck]) => (
          <button key={id} type="button" className="button" onClick={() => saveDeck(deck)}>
            <Download /> Save “{shorten(titleOf(deck), 29)}”
          </button>
        ))}
    </div>
  );
}

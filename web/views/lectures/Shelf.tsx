import { FolderOpen, Plus, X } from "lucide-react";
import { useRef, useState } from "react";
import { navigate } from "../../app/state/location.ts";
import { lectures } from "../../decks/content/index.ts";
import { unusedTitle } from "../../decks/DeckChooser.tsx";
import { DeckText } from "../../decks/DeckText.tsx";
import { type Deck, minutesOf, titleOf } from "../../decks/deck.ts";
import { deckFileText, expectSize, readDeckFile } from "../../decks/format.ts";
import { deckLink } from "../../decks/link.ts";
import { store, useShelf } from "../../decks/useShelf.ts";
import { decimal, plural, shorten } from "../../model/format.ts";
import { holdsPrivateKey } from "../../model/input/secrets.ts";
import { InputError } from "../../model/query.ts";

export const addAndShow = (deck: Deck, slide = 1): void => navigate(deckLink(store.add(deck), slide), "push");

function sizeOf({ slides }: Deck): string {
  const minutes = minutesOf(slides);
  return `${plural(slides.length, "slide")}${minutes > 0 ? `, ${decimal(minutes)} min` : ""}`;
}

export function Shelf({ current }: { current: string }) {
  const own = [...useShelf().decks].filter(([, { deleted }]) => !deleted);
  const chooser = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();

  async function open(file: File) {
    setProblem(undefined);
    try {
      expectSize(file.size);
      const deck = readDeckFile(new Uint8Array(await file.arrayBuffer()));
      if (holdsPrivateKey(deckFileText(deck))) throw new InputError("It holds a private key. Take that out first.");
      addAndShow(deck);
    } catch (error) {
      const cause = error instanceof InputError ? error.message : "The browser could not read it.";
      setProblem(`“${shorten(file.name, 61)}” was not opened. ${cause} Your decks are as they were.`);
    }
  }

  const cover = (id: string, name: string, deck: Deck) => (
    <li key={id} data-own={!lectures.some((lecture) => lecture.id === id)}>
      <a href={deckLink(id)} aria-current={id === current || undefined}>
        <b>
          <DeckText>{name}</DeckText>
        </b>
        <span>{sizeOf(deck)}</span>
      </a>
    </li>
  );

  return (
    <>
      <div className="shelf">
        <ul aria-label="Decks">
          {lectures.map((lecture) => cover(lecture.id, lecture.name, lecture))}
          {own.map(([id, deck]) => cover(id, titleOf(deck), deck))}
        </ul>
        <div className="shelf-actions">
          <button type="button" className="button" onClick={() => addAndShow({ title: unusedTitle(), slides: [] })}>
            <Plus /> New deck
          </button>
          <button type="button" className="button" onClick={() => chooser.current?.click()}>
            <FolderOpen /> Open a file
          </button>
          <input
            ref={chooser}
            type="file"
            hidden
            onChange={({ target }) => {
              const file = target.files?.[0];
              if (file) void open(file);
              // Choosing the same file again, once mended, must count as a change.
              target.value = "";
            }}
          />
        </div>
      </div>
      {problem && (
        <div className="deck-notice" role="alert">
          <p>{problem}</p>
          <button type="button" className="icon-button" aria-label="Dismiss" onClick={() => setProblem(undefined)}>
            <X />
          </button>
        </div>
      )}
    </>
  );
}

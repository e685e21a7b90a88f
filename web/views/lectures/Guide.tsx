import { titleOf } from "../../decks/deck.ts";
import { changeDeck } from "../../decks/edits.ts";
import { KeyList } from "../../decks/presenter/KeyList.tsx";
import { store, useShelf } from "../../decks/useShelf.ts";
import { plural } from "../../model/format.ts";
import { Section } from "../../ui/page/Section.tsx";

function DeletedDecks() {
  const deleted = [...useShelf().decks].filter(([, deck]) => deck.deleted);
  if (deleted.length === 0) return null;
  return (
    <Section title="Deleted decks" prose={<p>They stay in this browser until you delete them for good.</p>}>
      <ul className="deleted-decks">
        {deleted.map(([id, deck]) => (
          <li key={id}>
            <span>
              {titleOf(deck)} <span className="muted">({plural(deck.slides.length, "slide")})</span>
            </span>
            <button type="button" className="button" onClick={() => store.edit(id, changeDeck({ deleted: false }))}>
              Restore
            </button>
            <button type="button" className="button" onClick={() => store.purge(id, `“${titleOf(deck)}” for good`)}>
              Delete for good
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Guide() {
  return (
    <>
      <DeletedDecks />
      <Section
        title="In the hall"
        prose={
          <>
            <p>
              A clicker is enough. Where a slide has stops, each click moves its figure to the next of them before the
              slide changes; the dots beside the slide’s number count them down.
            </p>
            <p>
              The figure is the real view. When someone asks “what if the scalar is even?”, press T, type it, and press
              R to return.
            </p>
            <p>
              Your decks are saved in this browser as you type, and nowhere else. To take one to the lectern, save it as
              a file and open it there.
            </p>
          </>
        }
      >
        <KeyList />
      </Section>
    </>
  );
}

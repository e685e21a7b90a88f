import "./decks.css";
import { useState } from "react";
import { plural, shorten } from "../model/format.ts";
import { Select } from "../ui/inputs/Field.tsx";
import { LIMITS, type Slide, titleOf } from "./deck.ts";
import { insertSlide, withId } from "./edits.ts";
import { deckLink } from "./link.ts";
import { remembered, useRemembered } from "./remembered.ts";
import { StorageTrouble } from "./StorageTrouble.tsx";
import { store, useShelf } from "./useShelf.ts";
import { WordField } from "./WordFields.tsx";

const NEW = "new";

/** The deck that was last made, opened or added to, in any tab. */
export const latestDeck = remembered("localStorage", "scalarscope-latest-deck", { id: "" });
const newName = remembered<{ title?: string }>("sessionStorage", "scalarscope-new-deck", {});

/** "My lecture", with a number if a deck has that name already. */
export function unusedTitle(): string {
  const taken = [...store.shelf().decks.values()].filter(({ deleted }) => !deleted).map(({ title }) => title);
  let title = "My lecture";
  for (let number = 2; taken.includes(title); number++) title = `My lecture ${number}`;
  return title;
}

/** The choice of the deck that gets a slide: one of the user's, other than `except`, or a new one. */
export function useDeckChooser(except?: string) {
  const own = [...useShelf().decks].filter(([id, { deleted }]) => !deleted && id !== except);
  const [chosen, setChosen] = useState(() => latestDeck.get().id);
  const [{ title = unusedTitle() }, rename] = useRemembered(newName);
  const [id, deck] = (chosen !== NEW && (own.find(([key]) => key === chosen) ?? own.at(-1))) || [NEW];
  const options = own.map(([value, kept]) => ({
    value,
    label: `${shorten(titleOf(kept), 61)} (${plural(kept.slides.length, "slide")})`,
  }));

  return {
    fields: (
      <div className="deck-form-row">
        <Select label="Deck" options={[...options, { value: NEW, label: "A new deck" }]} text={id} onText={setChosen} />
        {!deck && (
          <WordField label="Name of the deck" name="title" value={title} onChange={(text) => rename({ title: text })} />
        )}
      </div>
    ),
    problem:
      deck && deck.slides.length >= LIMITS.slides ? `This deck is full: it has ${LIMITS.slides} slides.` : undefined,
    /** Puts the slide at the end of the chosen deck, and gives that deck's id. */
    add(slide: Slide): string {
      if (deck) store.edit(id, insertSlide(withId(slide)));
      else newName.set({});
      const target = deck ? id : store.add({ title, slides: [slide] });
      latestDeck.set({ id: target });
      return target;
    },
  };
}

interface Props {
  /** The deck that has just got a slide. */
  readonly id: string;
  /** What became that slide, such as "This figure". */
  readonly what: string;
  /** The label of the button that closes the dialog. */
  readonly onward: string;
  readonly close: () => void;
}

export function SlideAdded({ id, what, onward, close }: Props) {
  const deck = useShelf().decks.get(id);
  if (!deck) return null;
  return (
    <div className="deck-form">
      <p role="status">
        {what} is now slide {deck.slides.length} of “{titleOf(deck)}”.
      </p>
      <StorageTrouble />
      <div className="deck-form-end">
        <a href={deckLink(id, deck.slides.length)} onClick={close}>
          Open the deck
        </a>
        <button ref={(button) => button?.focus()} type="button" className="button primary" onClick={close}>
          {onward}
        </button>
      </div>
    </div>
  );
}

import "./decks.css";
import { useState } from "react";
import { Select } from "../inputs/Select.tsx";
import { attempt } from "../state/attempt.ts";
import { shorten } from "../text/format.ts";
import { LIMITS, newSlide, titleOf } from "./deck.ts";
import { insertSlide, withId } from "./edits.ts";
import { figureLink, figuresOnPage } from "./figures.ts";
import { deckLink, readLink } from "./link.ts";
import { StorageTrouble } from "./StorageTrouble.tsx";
import { store, useShelf } from "./useShelf.ts";
import { WordField, WordFields, type Words } from "./WordFields.tsx";

const NEW = "new";

/** Slides come in runs for one deck. */
let lastChosen: string | undefined;

export default function AddToDeck({ close }: { close: () => void }) {
  const own = [...useShelf().decks].filter(([, { deleted }]) => !deleted);
  const [figures] = useState(figuresOnPage);
  const [figure, setFigure] = useState("");
  const [chosen, setChosen] = useState(lastChosen);
  const [deckTitle, setDeckTitle] = useState("My lecture");
  const [typed, setTyped] = useState<Partial<Words>>({});
  const [added, setAdded] = useState<string>();

  const [id, deck] = (chosen !== NEW && (own.find(([key]) => key === chosen) ?? own.at(-1))) || [NEW];
  const heading = figures.find(({ value }) => value === figure)?.heading ?? "";
  const words = { title: heading.slice(0, LIMITS.title), text: "", notes: "", ...typed };
  const link = attempt(() => readLink(figureLink(figure)));
  const full = deck && deck.slides.length >= LIMITS.slides;
  const problem = link.problem ?? (full ? `This deck is full: it has ${LIMITS.slides} slides.` : undefined);

  function add(event: React.SyntheticEvent) {
    event.preventDefault();
    if (link.value === undefined || full) return;
    const slide = newSlide({ link: link.value, ...words });
    if (deck) store.edit(id, insertSlide(withId(slide)));
    lastChosen = deck ? id : store.add({ title: deckTitle, slides: [slide] });
    setChosen(lastChosen);
    setAdded(lastChosen);
  }

  if (added && deck) {
    return (
      <div className="deck-form">
        <p role="status">
          This figure is now slide {deck.slides.length} of “{titleOf(deck)}”.
        </p>
        <StorageTrouble />
        <div className="deck-form-end">
          <a href={deckLink(added, deck.slides.length)} onClick={close}>
            Open the deck
          </a>
          <button ref={(button) => button?.focus()} type="button" className="button primary" onClick={close}>
            Keep exploring
          </button>
        </div>
      </div>
    );
  }

  const decks = own.map(([value, kept]) => ({ value, label: shorten(titleOf(kept), 61) }));
  return (
    <form className="deck-form" onSubmit={add}>
      <StorageTrouble />
      <div className="deck-form-row">
        <Select label="Deck" options={[...decks, { value: NEW, label: "A new deck" }]} text={id} onText={setChosen} />
        {!deck && <WordField label="Name of the deck" name="title" value={deckTitle} onChange={setDeckTitle} />}
      </div>
      <Select label="Figure" hint="as it stands now" options={figures} text={figure} onText={setFigure} />
      <WordFields words={words} onChange={(changed) => setTyped({ ...typed, ...changed })} />
      <div className="deck-form-end">
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
        <button type="submit" className="button primary" disabled={problem !== undefined}>
          Add slide
        </button>
      </div>
    </form>
  );
}

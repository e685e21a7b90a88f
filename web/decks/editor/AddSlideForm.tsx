import "../decks.css";
import { Download } from "lucide-react";
import { type ReactNode, type SyntheticEvent, useState } from "react";
import { plural, shorten } from "../../model/format.ts";
import { Button } from "../../ui/inputs/Button.tsx";
import { Alert, Select } from "../../ui/inputs/Field.tsx";
import { type Deck, LIMITS, type Slide, titleOf } from "../deck.ts";
import { saveDeck } from "../format.ts";
import { deckLink } from "../links.ts";
import { latestDeck, store, storedRecord, useStore, useStoredRecord } from "../storage.ts";
import { activeDecks, insertSlide, unusedTitle, withId } from "../store.ts";
import { DeckNameField } from "./TextFields.tsx";

const STORAGE_FAILURES = {
  blocked: "This browser blocks storage, so your decks last only until this tab closes. Save them as files.",
  full: "This browser’s storage is full, so your latest changes last only until this tab closes. Save them as a file, or delete a deck for good to make room.",
};

/** Says that storage is blocked or full, if it is, and offers each unsaved deck as a file. */
export function StorageNotice() {
  const { failure, unsaved, decks } = useStore();
  if (!failure) return null;
  const atRisk = [...decks].filter(([id]) => unsaved.includes(id));
  const labelOf = (deck: Deck) => `Save “${shorten(titleOf(deck), 29)}”`;
  return (
    <div className="deck-notice row highlighted" role="alert">
      <p>{STORAGE_FAILURES[failure]}</p>
      {atRisk.map(([id, deck]) => (
        <Button key={id} icon={Download} label={labelOf(deck)} onClick={() => saveDeck(deck)} />
      ))}
    </div>
  );
}

interface Confirmation {
  /** What became the slide, such as "This figure". */
  readonly subject: string;
  readonly closeLabel: string;
  readonly close: () => void;
}

function SlideAdded({ id, subject, closeLabel, close }: Confirmation & { id: string }) {
  const deck = useStore().decks.get(id);
  if (!deck) return null;
  return (
    <div className="deck-form stack">
      <p role="status">
        {subject} is now slide {deck.slides.length} of “{titleOf(deck)}”.
      </p>
      <StorageNotice />
      <div className="deck-form-end row">
        <a href={deckLink(id, deck.slides.length)} onClick={close}>
          Open the deck
        </a>
        <Button ref={(button) => button?.focus()} primary label={closeLabel} onClick={close} />
      </div>
    </div>
  );
}

const NEW = "new";
const newDeck = storedRecord<{ title?: string }>("sessionStorage", "scalarscope-new-deck", {});

interface Props {
  readonly slide: Slide | undefined;
  /** The deck that has the slide already, which is not offered. */
  readonly source?: string;
  /** Why the slide cannot be added. */
  readonly problem?: string | undefined;
  /** The buttons that add the slide. The last is the primary one. */
  readonly actions: readonly { readonly label: string; readonly afterwards?: () => void }[];
  readonly confirmation: Confirmation;
  /** More fields, under the choice of a deck. */
  readonly children?: ReactNode;
}

/** A form that appends a slide to one of the user's decks, or to a new one, and then says where it went. */
export function AddSlideForm({ slide, source, problem: slideProblem, actions, confirmation, children }: Props) {
  const snapshot = useStore();
  const [chosen, setChosen] = useState(() => latestDeck.get().id);
  const [{ title = unusedTitle(snapshot) }, changeNewDeck] = useStoredRecord(newDeck);
  const [addedTo, setAddedTo] = useState<string>();
  if (addedTo) return <SlideAdded id={addedTo} {...confirmation} />;

  const decks = activeDecks(snapshot).filter(([key]) => key !== source);
  const [id, deck] = (chosen !== NEW && (decks.find(([key]) => key === chosen) ?? decks.at(-1))) || [NEW];
  const options = decks.map(([value, stored]) => ({
    value,
    label: `${shorten(titleOf(stored), 61)} (${plural(stored.slides.length, "slide")})`,
  }));
  const full = deck && deck.slides.length >= LIMITS.slides;
  const problem = slideProblem ?? (full ? `This deck is full: it has ${LIMITS.slides} slides.` : undefined);
  const main = actions.at(-1)?.label;

  function add(event: SyntheticEvent<HTMLFormElement, SubmitEvent>) {
    event.preventDefault();
    if (!slide || problem) return;
    if (deck) store.edit(id, insertSlide(withId(slide)));
    else newDeck.set({});
    const target = deck ? id : store.add({ title, slides: [slide] });
    latestDeck.set({ id: target });
    setAddedTo(target);
    const pressed = event.nativeEvent.submitter?.getAttribute("value");
    actions.find(({ label }) => label === pressed)?.afterwards?.();
  }

  return (
    <form className="deck-form stack" onSubmit={add}>
      <StorageNotice />
      <div className="deck-form-row row">
        <Select label="Deck" options={[...options, { value: NEW, label: "A new deck" }]} text={id} onText={setChosen} />
        {!deck && <DeckNameField value={title} onChange={(text) => changeNewDeck({ title: text })} />}
      </div>
      {children}
      <div className="deck-form-end row">
        <Alert>{problem}</Alert>
        {actions.map(({ label }) => (
          <Button key={label} type="submit" value={label} label={label} primary={label === main} disabled={!!problem} />
        ))}
      </div>
    </form>
  );
}

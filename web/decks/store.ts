import { attempt, InputError } from "../model/query.ts";
import type { Deck, Slide } from "./deck.ts";
import { deckFromJson, deckToJson, parseJson } from "./format.ts";

export interface StoredSlide extends Slide {
  readonly id: string;
}

export interface StoredDeck extends Deck<StoredSlide> {
  /** A deleted deck stays in storage, to be restored, until it is deleted for good. */
  readonly deleted: boolean;
}

/** An edit names a slide by its id and changes one field, so it applies to whatever another tab has saved since. */
type Edit = (deck: StoredDeck) => StoredDeck;

/** A random id that sorts after earlier ones. `crypto.randomUUID` is missing on plain HTTP. */
const newId = (): string => `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`;

export const withId = (slide: Slide): StoredSlide => ({ ...slide, id: newId() });

export const changeDeck =
  (fields: Partial<Pick<StoredDeck, "title" | "deleted">>): Edit =>
  (deck) => ({ ...deck, ...fields });

export const changeSlide =
  (id: string, fields: Partial<Slide>): Edit =>
  (deck) => ({ ...deck, slides: deck.slides.map((slide) => (slide.id === id ? { ...slide, ...fields } : slide)) });

export const removeSlide =
  (id: string): Edit =>
  (deck) => ({ ...deck, slides: deck.slides.filter((slide) => slide.id !== id) });

export const insertSlide =
  (slide: StoredSlide, index = Number.POSITIVE_INFINITY): Edit =>
  (deck) => {
    const others = removeSlide(slide.id)(deck).slides;
    return { ...deck, slides: [...others.slice(0, index), slide, ...others.slice(index)] };
  };

export const moveSlide =
  (id: string, index: number): Edit =>
  (deck) => {
    const slide = deck.slides.find((candidate) => candidate.id === id);
    return slide ? insertSlide(slide, index)(deck) : deck;
  };

const PREFIX = "scalarscope-deck:";

export type DeckStorage = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

export interface StoreSnapshot {
  /** By id, oldest first, with this tab's unsaved changes. */
  readonly decks: ReadonlyMap<string, StoredDeck>;
  /** Stored decks that cannot be read, such as those of a newer release. They are never written over. */
  readonly unreadable: readonly { readonly id: string; readonly text: string; readonly problem: string }[];
  /** The decks with changes that only this tab has. */
  readonly unsaved: readonly string[];
  readonly failure: "blocked" | "full" | undefined;
  /** What `undo` would bring back. */
  readonly lastDeleted: string | undefined;
}

/** The decks that are not deleted, each with its id. */
export const activeDecks = ({ decks }: StoreSnapshot) => [...decks].filter(([, deck]) => !deck.deleted);

/** "My lecture", with a number if a deck has that name already. */
export function unusedTitle(snapshot: StoreSnapshot): string {
  const taken = activeDecks(snapshot).map(([, deck]) => deck.title);
  let title = "My lecture";
  for (let number = 2; taken.includes(title); number++) title = `My lecture ${number}`;
  return title;
}

/** An edit that may also create a deck or remove it from storage. */
type Change = (deck: StoredDeck | undefined) => StoredDeck | undefined;

/** A deck as it is stored: the file's JSON, with the slides' ids and the deleted flag under `kept`. */
const toRecord = (deck: StoredDeck): string =>
  JSON.stringify({ ...deckToJson(deck), kept: { ids: deck.slides.map(({ id }) => id), deleted: deck.deleted } });

function fromRecord(text: string): StoredDeck {
  const { kept, ...fields } = { ...(parseJson(text) as { kept?: { ids?: unknown[]; deleted?: unknown } }) };
  const { title, slides } = deckFromJson(fields);
  return {
    title,
    slides: slides.map((slide, index) => ({ ...slide, id: String(kept?.ids?.[index] ?? index) })),
    deleted: kept?.deleted === true,
  };
}

/**
 * The user's decks, one storage key each. A change is a function, applied to what storage holds at that moment, so
 * a tab never writes back a stale copy. One that cannot be saved waits, is shown as if it were, and is tried again.
 */
export class DeckStore {
  readonly #storage: () => DeckStorage;
  readonly #pending = new Map<string, Change[]>();
  readonly #deletions: { what: string; restore: () => void }[] = [];
  readonly #listeners = new Set<() => void>();
  #failure: StoreSnapshot["failure"];
  #snapshot: StoreSnapshot | undefined;

  /** `storage` is a function because a browser that blocks it throws on reading `window.localStorage`. */
  constructor(storage: () => DeckStorage) {
    this.#storage = storage;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly snapshot = (): StoreSnapshot => {
    this.#snapshot ??= this.#read();
    return this.#snapshot;
  };

  /** Saves the pending changes, and reads storage again. */
  readonly sync = (): void => {
    this.#failure = undefined;
    // Twice, since a change later in the queue may free the room that an earlier one needs.
    for (const id of [...this.#pending.keys(), ...this.#pending.keys()]) this.#save(id);
    this.#snapshot = undefined;
    for (const listener of this.#listeners) listener();
  };

  /** Stores a deck as a new one, and gives its id. */
  add({ title, slides }: Deck): string {
    const id = newId();
    const deck = { title, slides: slides.map(withId), deleted: false };
    this.#change(id, () => deck);
    return id;
  }

  edit(id: string, edit: Edit): void {
    this.#change(id, (deck) => deck && edit(deck));
  }

  /** Applies an edit that deletes `what`. `undo` applies `inverse` to bring it back. */
  remove(id: string, what: string, edit: Edit, inverse: Edit): void {
    this.#deletions.push({ what, restore: () => this.edit(id, inverse) });
    this.edit(id, edit);
  }

  /** Removes a deck from storage. This tab can still undo that. */
  purge(id: string, what: string): void {
    const purged = this.#read().decks.get(id);
    this.#deletions.push({ what, restore: () => this.#change(id, (deck) => deck ?? purged) });
    this.#change(id, () => undefined);
  }

  readonly undo = (): void => this.#deletions.pop()?.restore();

  #change(id: string, change: Change): void {
    this.#pending.set(id, [...(this.#pending.get(id) ?? []), change]);
    this.sync();
  }

  #withPending(id: string, stored: StoredDeck | undefined): StoredDeck | undefined {
    return (this.#pending.get(id) ?? []).reduce((deck, change) => change(deck), stored);
  }

  #save(id: string): void {
    if (!this.#pending.has(id)) return;
    try {
      const storage = this.#storage();
      const text = storage.getItem(PREFIX + id);
      const deck = this.#withPending(id, text === null ? undefined : fromRecord(text));
      if (deck) storage.setItem(PREFIX + id, toRecord(deck));
      else storage.removeItem(PREFIX + id);
      this.#pending.delete(id);
    } catch (error) {
      if (error instanceof InputError) this.#pending.delete(id);
      else this.#failure = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  #records(): Map<string, string> | undefined {
    try {
      const storage = this.#storage();
      const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
      return new Map(
        keys
          .filter((key) => key.startsWith(PREFIX))
          .map((key) => [key.slice(PREFIX.length), storage.getItem(key) ?? ""]),
      );
    } catch {
      return undefined;
    }
  }

  #read(): StoreSnapshot {
    const records = this.#records();
    const decks = new Map<string, StoredDeck>();
    const unreadable = [];
    for (const id of [...new Set([...(records?.keys() ?? []), ...this.#pending.keys()])].sort()) {
      const text = records?.get(id);
      const { value, problem } = attempt(() => this.#withPending(id, text === undefined ? text : fromRecord(text)));
      if (value) decks.set(id, value);
      if (problem !== undefined) unreadable.push({ id, text: text ?? "", problem });
    }
    const unsaved = [...this.#pending.keys()].filter((id) => decks.get(id)?.deleted === false);
    const failure = !records ? "blocked" : this.#pending.size > 0 ? this.#failure : undefined;
    return { decks, unreadable, unsaved, failure, lastDeleted: this.#deletions.at(-1)?.what };
  }
}

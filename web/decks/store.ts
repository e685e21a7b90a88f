import { attempt, InputError } from "../model/query.ts";
import type { Deck } from "./deck.ts";
import { type Edit, type KeptDeck, keep, newId } from "./edits.ts";
import { fromFields, parseJson, toFields } from "./format.ts";

const PREFIX = "scalarscope-deck:";

export type DeckStorage = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

export interface Shelf {
  /** By id, oldest first, with this tab's unsaved changes. */
  readonly decks: ReadonlyMap<string, KeptDeck>;
  /** What is stored but cannot be read, such as a newer release's deck. It is never written over. */
  readonly unreadable: readonly { readonly id: string; readonly text: string; readonly problem: string }[];
  /** The decks with changes that only this tab has. */
  readonly unsaved: readonly string[];
  readonly trouble: "blocked" | "full" | undefined;
  /** What `undo` would bring back. */
  readonly lastDeleted: string | undefined;
}

type Change = (deck: KeptDeck | undefined) => KeptDeck | undefined;

const toRecord = (deck: KeptDeck): string =>
  JSON.stringify({ ...toFields(deck), kept: { ids: deck.slides.map(({ id }) => id), deleted: deck.deleted } });

function fromRecord(text: string): KeptDeck {
  const { kept, ...fields } = { ...(parseJson(text) as { kept?: { ids?: unknown[]; deleted?: unknown } }) };
  const { title, slides } = fromFields(fields);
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
  readonly #waiting = new Map<string, Change[]>();
  readonly #deletions: { what: string; restore: () => void }[] = [];
  readonly #listeners = new Set<() => void>();
  #trouble: Shelf["trouble"];
  #shelf: Shelf | undefined;

  /** `storage` is a function because a browser that blocks it throws when it is merely named. */
  constructor(storage: () => DeckStorage) {
    this.#storage = storage;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly shelf = (): Shelf => {
    this.#shelf ??= this.#read();
    return this.#shelf;
  };

  /** Saves what is waiting, and reads storage again. */
  readonly sync = (): void => {
    this.#trouble = undefined;
    // Twice, since a change later in the queue may free the room that an earlier one needs.
    for (const id of [...this.#waiting.keys(), ...this.#waiting.keys()]) this.#save(id);
    this.#shelf = undefined;
    for (const listener of this.#listeners) listener();
  };

  /** Stores a deck as a new one, and gives its id. */
  add(deck: Deck): string {
    const [id, kept] = [newId(), keep(deck)];
    this.#change(id, () => kept);
    return id;
  }

  edit(id: string, edit: Edit): void {
    this.#change(id, (deck) => deck && edit(deck));
  }

  /** An edit that takes `what` away, with the edit that `undo` applies to bring it back. */
  remove(id: string, what: string, edit: Edit, inverse: Edit): void {
    this.#deletions.push({ what, restore: () => this.edit(id, inverse) });
    this.edit(id, edit);
  }

  /** Frees a deck's room. This tab can still undo that. */
  purge(id: string, what: string): void {
    const purged = this.#read().decks.get(id);
    this.#deletions.push({ what, restore: () => this.#change(id, (deck) => deck ?? purged) });
    this.#change(id, () => undefined);
  }

  readonly undo = (): void => this.#deletions.pop()?.restore();

  #change(id: string, change: Change): void {
    this.#waiting.set(id, [...(this.#waiting.get(id) ?? []), change]);
    this.sync();
  }

  #withWaiting(id: string, stored: KeptDeck | undefined): KeptDeck | undefined {
    return (this.#waiting.get(id) ?? []).reduce((deck, change) => change(deck), stored);
  }

  #save(id: string): void {
    if (!this.#waiting.has(id)) return;
    try {
      const storage = this.#storage();
      const text = storage.getItem(PREFIX + id);
      const deck = this.#withWaiting(id, text === null ? undefined : fromRecord(text));
      if (deck) storage.setItem(PREFIX + id, toRecord(deck));
      else storage.removeItem(PREFIX + id);
      this.#waiting.delete(id);
    } catch (error) {
      if (error instanceof InputError) this.#waiting.delete(id);
      else this.#trouble = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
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

  #read(): Shelf {
    const records = this.#records();
    const decks = new Map<string, KeptDeck>();
    const unreadable = [];
    for (const id of [...new Set([...(records?.keys() ?? []), ...this.#waiting.keys()])].sort()) {
      const text = records?.get(id);
      const { value, problem } = attempt(() => this.#withWaiting(id, text === undefined ? text : fromRecord(text)));
      if (value) decks.set(id, value);
      if (problem !== undefined) unreadable.push({ id, text: text ?? "", problem });
    }
    const unsaved = [...this.#waiting.keys()].filter((id) => decks.get(id)?.deleted === false);
    const trouble = !records ? "blocked" : this.#waiting.size > 0 ? this.#trouble : undefined;
    return { decks, unreadable, unsaved, trouble, lastDeleted: this.#deletions.at(-1)?.what };
  }
}

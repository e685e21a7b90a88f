// What decks keep in the browser's storage, as React state: the user's decks, and small records such as a typed draft.
import { useState, useSyncExternalStore } from "react";
import { DeckStore, type StoreSnapshot } from "./store.ts";

export const store = new DeckStore(() => window.localStorage);

window.addEventListener("storage", store.sync);
// A tab that the browser froze in the background may have missed the event.
window.addEventListener("focus", store.sync);
window.addEventListener("beforeunload", (event) => {
  if (store.snapshot().unsaved.length > 0) event.preventDefault();
});

export const useStore = (): StoreSnapshot => useSyncExternalStore(store.subscribe, store.snapshot);

interface StoredRecord<Value> {
  readonly get: () => Value;
  readonly set: (value: Value) => void;
}

/** A record that outlasts a reload. Where storage is blocked or full, it lasts as long as the page. */
export function storedRecord<Value extends object>(
  storage: "localStorage" | "sessionStorage",
  key: string,
  initial: Value,
): StoredRecord<Value> {
  let unsaved: Value | undefined;
  return {
    get() {
      try {
        return unsaved ?? { ...initial, ...JSON.parse(window[storage].getItem(key) ?? "{}") };
      } catch {
        return initial;
      }
    },
    set(value) {
      try {
        window[storage].setItem(key, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
  };
}

/** A stored record as a component's state, with a function that changes some of its fields. */
export function useStoredRecord<Value>(record: StoredRecord<Value>): [Value, (fields: Partial<Value>) => void] {
  const [value, setValue] = useState(record.get);
  function change(fields: Partial<Value>) {
    const next = { ...record.get(), ...fields };
    record.set(next);
    setValue(next);
  }
  return [value, change];
}

/** The deck that was last made, opened or added to, in any tab. */
export const latestDeck = storedRecord("localStorage", "scalarscope-latest-deck", { id: "" });

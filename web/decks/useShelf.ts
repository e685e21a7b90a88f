import { useSyncExternalStore } from "react";
import { DeckStore, type Shelf } from "./store.ts";

export const store = new DeckStore(() => window.localStorage);

window.addEventListener("storage", store.sync);
// A tab that the browser froze in the background may have missed the event.
window.addEventListener("focus", store.sync);
window.addEventListener("beforeunload", (event) => {
  if (store.shelf().unsaved.length > 0) event.preventDefault();
});

export const useShelf = (): Shelf => useSyncExternalStore(store.subscribe, store.shelf);

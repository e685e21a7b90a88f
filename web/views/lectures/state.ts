import { LIMITS } from "../../decks/deck.ts";
import { findDeck, NO_SUCH_DECK } from "../../decks/find.ts";
import { store } from "../../decks/useShelf.ts";
import { InputError, integerIn, type Read } from "../../model/query.ts";

export const FIRST_DECK = "overview";

function knownDeck(id: string): string {
  if (!findDeck(id, store.shelf())) throw new InputError(NO_SUCH_DECK);
  return id;
}

export const readState = (read: Read) => ({
  id: read("deck", FIRST_DECK, knownDeck),
  /** The slide shown, counted from 1. */
  at: read("at", "1", integerIn(1, LIMITS.slides)),
});

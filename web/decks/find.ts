import { lectures } from "./content/index.ts";
import type { Deck } from "./deck.ts";
import type { Shelf } from "./store.ts";

export const NO_SUCH_DECK = "This browser has no such deck. A deck of your own travels as a file, not as a link.";

export const findDeck = (id: string, shelf: Shelf): Deck | undefined =>
  lectures.find((lecture) => lecture.id === id) ?? shelf.decks.get(id);

import { download } from "../ui/export/download.ts";
import type { Deck } from "./deck.ts";
import { deckFileName, deckFileText } from "./format.ts";

export const saveDeck = (deck: Deck): void => download(deckFileName(deck), "application/json", deckFileText(deck));

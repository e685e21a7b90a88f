import { type Deck, newSlide, type Slide } from "../deck.ts";
import { readStops } from "../stops.ts";

export interface Lecture extends Deck {
  readonly id: string;
  /** A few words, for the shelf. */
  readonly name: string;
  /** Who it is for, or the paper that it follows. */
  readonly source: string;
}

/** A slide as it is written down here: the notes in paragraphs, and the stops as in the editor. */
export interface Draft extends Pick<Slide, "link" | "title" | "text" | "minutes"> {
  readonly notes: readonly string[];
  readonly stops?: string;
}

export const slidesOf = (drafts: readonly Draft[]): Slide[] =>
  drafts.map(({ notes, stops = "", ...rest }) =>
    newSlide({ ...rest, notes: notes.join("\n\n"), stops: readStops(stops) }),
  );

/** Slides on one subject, which several lectures may share. */
export type Topic = Readonly<Record<string, Draft>>;

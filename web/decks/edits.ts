// An edit names a slide by its id and touches one field, so it can be applied to whatever another tab has saved since.
import type { Deck, Slide } from "./deck.ts";

export interface KeptSlide extends Slide {
  readonly id: string;
}

/** A deck as the browser keeps it. */
export interface KeptDeck extends Deck<KeptSlide> {
  /** A deleted deck stays in storage, to be restored, until it is deleted for good. */
  readonly deleted: boolean;
}

export type Edit = (deck: KeptDeck) => KeptDeck;

/** Later ids sort later. `crypto.randomUUID` is missing on plain HTTP. */
export const newId = (): string => `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`;

export const withId = (slide: Slide): KeptSlide => ({ ...slide, id: newId() });

export const keep = ({ title, slides }: Deck): KeptDeck => ({ title, slides: slides.map(withId), deleted: false });

export const changeDeck =
  (fields: Partial<Pick<KeptDeck, "title" | "deleted">>): Edit =>
  (deck) => ({ ...deck, ...fields });

export const changeSlide =
  (id: string, fields: Partial<Slide>): Edit =>
  (deck) => ({ ...deck, slides: deck.slides.map((slide) => (slide.id === id ? { ...slide, ...fields } : slide)) });

export const removeSlide =
  (id: string): Edit =>
  (deck) => ({ ...deck, slides: deck.slides.filter((slide) => slide.id !== id) });

export const insertSlide =
  (slide: KeptSlide, index = Number.POSITIVE_INFINITY): Edit =>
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

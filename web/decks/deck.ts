export interface Slide {
  /** A view in a given state, such as `#/staircase?k=703`. */
  readonly link: string;
  readonly title: string;
  readonly text: string;
  readonly notes: string;
  /** Steps of the figure, rising, that "next" visits before it leaves the slide. */
  readonly stops: readonly number[];
  /** The time planned for the slide; 0 if there is no plan. */
  readonly minutes: number;
}

export interface Deck<Item extends Slide = Slide> {
  readonly title: string;
  readonly slides: readonly Item[];
}

/** A slide as the ready lectures write it: the notes in paragraphs, and the stops as in the editor. */
export interface SlideSource extends Omit<Slide, "notes" | "stops"> {
  readonly notes: readonly string[];
  readonly stops?: string;
}

/** Slides on one subject, which several ready lectures may share. */
export type Topic = Readonly<Record<string, SlideSource>>;

/** The limits that the editor and the file reader both apply. Texts are measured in characters. */
export const LIMITS = {
  bytes: 5_000_000,
  slides: 500,
  title: 200,
  text: 1000,
  notes: 10_000,
  link: 20_000,
  stops: 200,
  minutes: 600,
} as const;

const BLANK_SLIDE = { title: "", text: "", notes: "", stops: [], minutes: 0 };

export const newSlide = (slide: Partial<Slide> & Pick<Slide, "link">): Slide => ({ ...BLANK_SLIDE, ...slide });

export const minutesOf = (slides: readonly Slide[]): number => slides.reduce((sum, { minutes }) => sum + minutes, 0);

export const titleOf = ({ title }: { title: string }): string => title.trim() || "Untitled";

/**
 * Splits text into prose, at even indices, and `$formulas$` or `$$formulas$$`, at odd ones. As in Pandoc, single signs
 * must touch the formula and no digit may follow it, which leaves "$5 or $10" alone. A formula in double signs is a
 * line by itself, so the line breaks around it count as part of it.
 */
export const splitFormulas = (text: string): string[] =>
  text.split(/(\n?\$\$[^$]+\$\$\n?|\$(?!\s)[^$\n]+(?<!\s)\$(?!\d))/);

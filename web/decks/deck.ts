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

/** The editor and the file reader share these. Texts are measured in characters. */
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

export const newSlide = (slide: Partial<Slide> & Pick<Slide, "link">): Slide => ({
  title: "",
  text: "",
  notes: "",
  stops: [],
  minutes: 0,
  ...slide,
});

export const minutesOf = (slides: readonly Slide[]): number => slides.reduce((sum, { minutes }) => sum + minutes, 0);

export const titleOf = ({ title }: { title: string }): string => title.trim() || "Untitled";

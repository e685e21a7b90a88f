import "./decks.css";
import { DeckText } from "./DeckText.tsx";
import type { Slide } from "./deck.ts";

/** Past this many characters a text would push the figure down at full size. */
const ROOMY = 260;

export function SlideHead({ slide: { title, text } }: { slide: Slide }) {
  if (title === "" && text === "") return null;
  return (
    <header className="slide-head" data-long={text.length > ROOMY}>
      <h2>
        <DeckText>{title}</DeckText>
      </h2>
      <p>
        <DeckText>{text}</DeckText>
      </p>
    </header>
  );
}

export function Notes({ slide: { notes } }: { slide: Slide }) {
  return (
    <div className="slide-notes">
      {notes.trim() === "" && <p className="muted">This slide has no notes.</p>}
      {notes.split(/\n\s*\n/).map((paragraph, index) => {
        const key = `${index}`;
        return (
          <p key={key}>
            <DeckText>{paragraph}</DeckText>
          </p>
        );
      })}
    </div>
  );
}

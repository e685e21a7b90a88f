import "./decks.css";
import { useLayoutEffect, useRef } from "react";
import { DeckText } from "./DeckText.tsx";
import type { Slide } from "./deck.ts";

/** Past these many characters, words set side by side would push the figure down. */
const ROOMY = { title: 80, text: 260 };
/** More lines than this are set in columns. */
const FEW_LINES = 8;
/** Words that overflow at this share of their size scroll instead. */
const SMALLEST = 0.4;

/** Makes the type smaller until the words are all in sight. */
function shrinkToFit(head: HTMLElement): void {
  for (let shrink = 1; shrink >= SMALLEST; shrink *= 0.94) {
    head.style.setProperty("--shrink", String(shrink));
    if (head.scrollHeight <= head.clientHeight && head.scrollWidth <= head.clientWidth) return;
  }
}

export function SlideHead({ slide: { title, text } }: { slide: Slide }) {
  const head = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: other words need another size
  useLayoutEffect(() => {
    const fit = () => head.current && shrinkToFit(head.current);
    const done = new AbortController();
    fit();
    window.addEventListener("resize", fit, { signal: done.signal });
    document.fonts.addEventListener("loadingdone", fit, { signal: done.signal });
    return () => done.abort();
  }, [title, text]);

  if (title === "" && text === "") return null;
  const list = text.split("\n").length > FEW_LINES;
  return (
    <header
      ref={head}
      className="slide-head"
      data-long={list || title.length > ROOMY.title || text.length > ROOMY.text}
    >
      <h2>
        <DeckText>{title}</DeckText>
      </h2>
      <p data-list={list}>
        <DeckText displays>{text}</DeckText>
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
            <DeckText displays>{paragraph}</DeckText>
          </p>
        );
      })}
    </div>
  );
}

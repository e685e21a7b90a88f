import "./decks.css";
import { useEffect, useRef } from "react";
import { type Slide, titleOf } from "./deck.ts";
import { DeckText } from "./SlideText.tsx";

interface Props {
  readonly slides: readonly Slide[];
  readonly index: number;
  readonly onChoose: (index: number) => void;
}

/** The list of a deck's slides. Tab enters it once, and the arrows move within it. */
export function Outline({ slides, index, onChoose }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const current = list.current?.children[index];
    if (!list.current || !(current instanceof HTMLElement)) return;
    // Not `scrollIntoView`, which would move the page too.
    const { scrollTop, clientHeight } = list.current;
    const { offsetTop, offsetHeight } = current;
    list.current.scrollTop = Math.max(Math.min(scrollTop, offsetTop), offsetTop + offsetHeight - clientHeight);
  }, [index]);

  function move(event: React.KeyboardEvent, from: number) {
    const targets = { ArrowDown: from + 1, PageDown: from + 1, ArrowUp: from - 1, PageUp: from - 1 };
    const to = { ...targets, Home: 0, End: slides.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    list.current?.children[to]?.querySelector("button")?.focus();
  }

  return (
    <ol ref={list} className="outline" aria-label="Slides">
      {slides.map((slide, item) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row stands for a slide number, and has no state
        <li key={item}>
          <button
            type="button"
            aria-current={item === index || undefined}
            data-autofocus={item === index || undefined}
            tabIndex={item === index ? 0 : -1}
            onClick={() => onChoose(item)}
            onKeyDown={(event) => move(event, item)}
          >
            <span className="muted tabular">{item + 1}</span>
            <span>
              <DeckText>{titleOf(slide)}</DeckText>
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

import "./outline.css";
import { useEffect, useRef } from "react";
import { DeckText } from "./DeckText.tsx";
import { type Slide, titleOf } from "./deck.ts";

interface Props {
  readonly slides: readonly Slide[];
  readonly index: number;
  readonly onChoose: (index: number) => void;
}

/** A deck's titles. It is one stop for Tab; the arrows move within it. */
export function Outline({ slides, index, onChoose }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const item = list.current?.children[index];
    if (!list.current || !(item instanceof HTMLElement)) return;
    // Not `scrollIntoView`, which would move the page too.
    const { scrollTop, clientHeight } = list.current;
    list.current.scrollTop = Math.max(
      Math.min(scrollTop, item.offsetTop),
      item.offsetTop + item.offsetHeight - clientHeight,
    );
  }, [index]);

  function move(event: React.KeyboardEvent, from: number) {
    const last = slides.length - 1;
    const to = { ArrowDown: from + 1, PageDown: from + 1, ArrowUp: from - 1, PageUp: from - 1, Home: 0, End: last }[
      event.key
    ];
    if (to === undefined) return;
    event.preventDefault();
    list.current?.children[to]?.querySelector("button")?.focus();
  }

  return (
    <ol ref={list} className="outline" aria-label="Slides">
      {slides.map((slide, place) => {
        const key = `${place}`;
        return (
          <li key={key}>
            <button
              type="button"
              aria-current={place === index || undefined}
              data-autofocus={place === index || undefined}
              tabIndex={place === index ? 0 : -1}
              onClick={() => onChoose(place)}
              onKeyDown={(event) => move(event, place)}
            >
              <span>{place + 1}</span>
              <span>
                <DeckText>{titleOf(slide)}</DeckText>
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}

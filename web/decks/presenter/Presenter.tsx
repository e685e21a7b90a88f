import "./presenter.css";
import { type ReactNode, useEffect } from "react";
import { Message } from "../../app/shell/ErrorBoundary.tsx";
import { navigate, useAddress, useQueryText } from "../../app/state/location.ts";
import { plural } from "../../model/format.ts";
import { findDeck, NO_SUCH_DECK } from "../find.ts";
import { figureInShow, LECTURES } from "../link.ts";
import { useShelf } from "../useShelf.ts";
import { Show } from "./Show.tsx";

/** Frames the view that the address names as a slide of the deck that `present` names. */
export default function Presenter({ children }: { children: ReactNode }) {
  const id = useQueryText("present") ?? "";
  const index = Number(useQueryText("slide") ?? 1) - 1;
  const deck = findDeck(id, useShelf());
  const slide = deck?.slides[index];

  // `#/lectures?present=…` names a slide without its figure.
  const arriving = useAddress(({ path }) => path === LECTURES);
  useEffect(() => {
    if (arriving && slide) navigate(figureInShow(slide.link, id, index + 1), "replace");
  }, [arriving, slide, id, index]);

  if (!deck || !slide) {
    return (
      <Message title={deck ? "There is no such slide" : "There is no such deck"}>
        <p>
          {deck ? `This deck has ${plural(deck.slides.length, "slide")}.` : NO_SUCH_DECK}{" "}
          <a href={`#${LECTURES}`}>See the lectures</a>.
        </p>
      </Message>
    );
  }
  return (
    <Show key={id} {...{ id, deck, slide, index, arriving }}>
      {!arriving && children}
    </Show>
  );
}

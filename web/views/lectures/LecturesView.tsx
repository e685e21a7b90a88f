import "./lectures.css";
import { useEffect, useState } from "react";
import { useUrlState } from "../../app/state/useUrlState.ts";
import { overview } from "../../decks/content/overview.ts";
import { latestDeck } from "../../decks/DeckChooser.tsx";
import { removeSlide } from "../../decks/edits.ts";
import { findDeck } from "../../decks/find.ts";
import { Outline } from "../../decks/Outline.tsx";
import { Notes } from "../../decks/SlideHead.tsx";
import { store, useShelf } from "../../decks/useShelf.ts";
import { plural } from "../../model/format.ts";
import { Pane } from "../../ui/page/MainFigure.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { DeckBar } from "./DeckBar.tsx";
import { Guide } from "./Guide.tsx";
import { Notices } from "./Notices.tsx";
import { type FigureSteps, Preview } from "./Preview.tsx";
import { useSendSlide } from "./SendSlide.tsx";
import { Shelf } from "./Shelf.tsx";
import { SlideActions, SlideEditor } from "./SlideEditor.tsx";
import { readState } from "./state.ts";

const lede = (
  <>
    A slide is a live figure under a title and a sentence or two, so a question from the hall can be tried on the spot.
    Give a ready lecture as it is, copy it and change it, or collect your own with “Add to deck” in any view. For the
    class afterwards, there are <a href="#/exercises">exercises</a> that check themselves.
  </>
);

export default function LecturesView() {
  const url = useUrlState(readState);
  const shelf = useShelf();
  // Another tab may have deleted the deck, or some of its slides.
  const found = findDeck(url.state.id, shelf);
  const [id, deck] = found ? [url.state.id, found] : [overview.id, overview];
  const index = Math.min(url.state.at, deck.slides.length) - 1;
  const slide = deck.slides[index];
  const own = shelf.decks.get(id);
  const ownSlide = own?.slides[index];
  const show = (place: number) => url.set({ at: place > 0 ? place + 1 : null }, "replace");
  const [figure, setFigure] = useState<FigureSteps>();
  const send = useSendSlide({ id, slide, remove: ownSlide && (() => store.edit(id, removeSlide(ownSlide.id))) });
  const isOwn = own !== undefined;
  useEffect(() => {
    if (isOwn) latestDeck.set({ id });
  }, [id, isOwn]);

  return (
    <Page title="Lectures on live figures" lede={lede} url={url}>
      <div className="lectures">
        <Shelf current={id} />
        <Notices />
        <DeckBar {...{ id, deck, own, index }} />
        {slide ? (
          <div className="deck-bench">
            <div className="deck-slide">
              <Preview slide={slide} onSteps={setFigure} />
              <div className="slide-actions">
                {own && ownSlide && (
                  <SlideActions {...{ id, index, show }} slide={ownSlide} count={own.slides.length} />
                )}
                {send.button}
                <a href={slide.link}>Open its view</a>
              </div>
            </div>
            <div className="deck-outline">
              <Outline slides={deck.slides} index={index} onChoose={show} />
            </div>
            <div className="deck-words">
              {ownSlide ? (
                <SlideEditor
                  key={ownSlide.id}
                  id={id}
                  slide={ownSlide}
                  steps={figure?.link === slide.link ? figure.steps : undefined}
                />
              ) : (
                <Pane title="Speaker notes" aside={plural(slide.minutes, "minute")}>
                  <Notes slide={slide} />
                </Pane>
              )}
            </div>
          </div>
        ) : (
          <p className="deck-empty">
            This deck has no slides yet. Set up a figure in any view, say <a href="#/staircase">the staircase</a>, and
            press “Add to deck” at the top of the page.
          </p>
        )}
      </div>
      {send.dialog}
      <Guide />
    </Page>
  );
}

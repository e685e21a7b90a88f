import { type ReactNode, useState } from "react";
import { createPortal } from "react-dom";
import { navigate, patchAddress, useQueryText } from "../../state/location.ts";
import type { Deck, Slide } from "../deck.ts";
import { deckLink, figureInShow } from "../link.ts";
import { SlideHead } from "../SlideHead.tsx";
import { Footer } from "./Footer.tsx";
import type { Command } from "./keys.ts";
import { openingStep, type Place, placeAfter, placeBefore, stopsAhead } from "./moves.ts";
import { JumpList, KeyHelp } from "./Panels.tsx";
import { SpeakerNotes } from "./SpeakerNotes.tsx";
import { setFullScreen, useWakeLock } from "./screen.ts";
import { useFit } from "./useFit.ts";
import { usePresenterKeys } from "./usePresenterKeys.ts";
import { useSecondWindow } from "./useSecondWindow.ts";

interface Props {
  readonly id: string;
  readonly deck: Deck;
  readonly slide: Slide;
  readonly index: number;
  /** The view that the address names. */
  readonly children: ReactNode;
}

export function Show({ id, deck, slide, index, children }: Props) {
  const { slides } = deck;
  const step = Number(useQueryText("step")) || 0;
  const tools = useQueryText("tools") === "1";
  const [panel, setPanel] = useState<"outline" | "help">();
  const [notes, setNotes] = useState(false);
  const [blank, setBlank] = useState(false);
  const [popupRefused, setPopupRefused] = useState(false);
  const [resets, setResets] = useState(0);
  const [began, setBegan] = useState(Date.now);
  const second = useSecondWindow();
  const frame = useFit(tools || notes);
  useWakeLock();

  function open(place: Place) {
    const target = slides[place.index];
    if (target) navigate(figureInShow(target.link, id, place.index + 1, place.step), "replace");
  }

  /** Within a slide only the step moves, so that a scalar that the hall asked for stays. */
  function go(place: Place | undefined) {
    if (place?.index === index) patchAddress({ step: place.step ?? (openingStep(slide) || null) }, "replace");
    else if (place) open(place);
  }

  const commands: Record<Command, () => void> = {
    next: () => go(placeAfter(slides, { index, step })),
    previous: () => go(placeBefore(slides, { index, step })),
    nextSlide: () => open({ index: index + 1 }),
    previousSlide: () => open({ index: index - 1 }),
    reset() {
      open({ index });
      setResets(resets + 1);
    },
    tools: () => patchAddress({ tools: tools ? null : 1 }, "replace"),
    notes: () => setNotes(!notes),
    speaker() {
      const opened = second.open();
      setPopupRefused(!opened);
      if (opened) setNotes(false);
    },
    outline: () => setPanel("outline"),
    help: () => setPanel("help"),
    fullScreen: () => setFullScreen(document.fullscreenElement === null),
    blank: () => setBlank(true),
    leave() {
      setFullScreen(false);
      navigate(deckLink(id, index + 1), "push");
    },
  };
  function run(command: Command) {
    setPopupRefused(false);
    if (blank) setBlank(false);
    else commands[command]();
  }
  usePresenterKeys(run);

  const stopsLeft = stopsAhead(slide, step).length;
  const clock = { began, restart: () => setBegan(Date.now()) };
  const speaker = <SpeakerNotes {...{ slides, slide, index, stopsLeft, clock }} />;
  const closePanel = () => setPanel(undefined);
  return (
    <div className="presenter" data-tools={tools}>
      <div aria-live="polite">
        <SlideHead slide={slide} />
      </div>
      <div className="slide-body">
        <div key={`${index} ${resets}`} ref={frame} className="slide-figure">
          <div>{children}</div>
        </div>
        {notes && speaker}
      </div>
      <Footer {...{ deck, index, stopsLeft, run }} />
      {second.body && createPortal(speaker, second.body)}
      {popupRefused && (
        <p className="deck-notice" role="alert">
          The browser blocked the second window. Allow pop-ups for this page, or press N for notes on this screen.
        </p>
      )}
      {panel === "help" && <KeyHelp onClose={closePanel} />}
      {panel === "outline" && (
        <JumpList {...{ deck, index }} onChoose={(chosen) => open({ index: chosen })} onClose={closePanel} />
      )}
      {blank && (
        <button type="button" className="blank-screen" aria-label="Show the slide" onClick={() => run("blank")} />
      )}
    </div>
  );
}

import { type ReactNode, useCallback, useState } from "react";
import { createPortal } from "react-dom";
import { currentAddress, navigate, patchAddress, useAddress, useQueryText } from "../../app/state/location.ts";
import { keysOf, parseAddress } from "../../model/address.ts";
import { StepCountListener } from "../../ui/run/useStepper.ts";
import type { Deck, Slide } from "../deck.ts";
import { deckLink, figureInShow } from "../link.ts";
import { remembered, useRemembered } from "../remembered.ts";
import { SlideHead } from "../SlideHead.tsx";
import { Footer } from "./Footer.tsx";
import type { Command } from "./keys.ts";
import { fitted, openingStep, type Place, placeAfter, placeBefore, stopsAhead } from "./moves.ts";
import { JumpList, KeyHelp } from "./Panels.tsx";
import { SpeakerNotes } from "./SpeakerNotes.tsx";
import { setFullScreen, useWakeLock } from "./screen.ts";
import { useFit } from "./useFit.ts";
import { usePresenterKeys } from "./usePresenterKeys.ts";
import { useSecondWindow } from "./useSecondWindow.ts";

/** What a reload must find as it was, beside the slide and the step, which are in the address. */
const opening = (id: string) => ({ id, began: Date.now(), notes: false, secondWindow: false, blank: false });
const session = remembered("sessionStorage", "scalarscope-lecture", opening(""));

interface Props {
  readonly id: string;
  readonly deck: Deck;
  readonly slide: Slide;
  readonly index: number;
  /** Whether the lecture has just been started, and not reloaded or come back to. */
  readonly arriving: boolean;
  /** The view that the address names. */
  readonly children: ReactNode;
}

export function Show({ id, deck, slide, index, arriving, children }: Props) {
  useState(() => (arriving || session.get().id !== id) && session.set(opening(id)));
  const [{ began, notes, secondWindow, blank }, change] = useRemembered(session);
  const shown = useAddress(({ path, query }) => `#${path}?${query}`);
  const [count, setCount] = useState(0);
  const played = fitted(slide, count, shown);
  const slides = deck.slides.with(index, played);
  const step = Number(useQueryText("step")) || 0;
  const tools = useQueryText("tools") === "1";
  const [panel, setPanel] = useState<"outline" | "help">();
  const [popupRefused, setPopupRefused] = useState(false);
  const [resets, setResets] = useState(0);
  const second = useSecondWindow({
    wasOpen: secondWindow,
    onChange(state) {
      setPopupRefused(state === "refused");
      change(state === "open" ? { secondWindow: true, notes: false } : { secondWindow: false });
    },
  });
  const frame = useFit(tools || notes);
  useWakeLock();

  const onCount = useCallback((steps: number) => {
    setCount(steps);
    // Going back opens a slide on its last stop, before its figure can say that it has no such step.
    const asked = Number(keysOf(currentAddress().query).get("step"));
    if (steps > 0 && asked > steps) patchAddress({ step: steps }, "replace");
  }, []);

  function open(place: Place) {
    const target = deck.slides[place.index];
    if (target) navigate(figureInShow(target.link, id, place.index + 1, place.step), "replace");
  }

  /** Within a slide only the step moves, so that a scalar that the hall asked for stays. */
  function go(place: Place | undefined) {
    if (place?.index === index) patchAddress({ step: place.step ?? (openingStep(played) || null) }, "replace");
    else if (place) open(place);
  }

  /** Whether a link in the figure has led to another view. */
  const elsewhere = parseAddress(shown).path !== parseAddress(slide.link).path;
  const isBusy = () => document.querySelector('.slide-figure [aria-busy="true"]') !== null;
  const commands: Record<Command, () => void> = {
    // A figure that is still being computed has no steps yet, and its stops must not be lost to a quick click.
    next: () => go(placeAfter(count === 0 && isBusy() ? deck.slides : slides, { index, step })),
    previous: () => (elsewhere ? open({ index }) : go(placeBefore(slides, { index, step }))),
    nextSlide: () => open({ index: index + 1 }),
    previousSlide: () => open({ index: index - 1 }),
    reset() {
      open({ index });
      setResets(resets + 1);
    },
    tools: () => patchAddress({ tools: tools ? null : 1 }, "replace"),
    notes: () => change({ notes: !notes }),
    speaker: second.open,
    outline: () => setPanel("outline"),
    help: () => setPanel("help"),
    fullScreen: () => setFullScreen(document.fullscreenElement === null),
    blank: () => change({ blank: true }),
    leave() {
      setFullScreen(false);
      navigate(deckLink(id, index + 1), "push");
    },
  };
  function run(command: Command) {
    setPopupRefused(false);
    if (blank) change({ blank: false });
    else commands[command]();
  }
  usePresenterKeys(run);

  const stopsLeft = stopsAhead(played, step).length;
  const clock = { began, restart: () => change({ began: Date.now() }) };
  const speaker = <SpeakerNotes {...{ slides, slide, index, stopsLeft, clock, blank }} />;
  const closePanel = () => setPanel(undefined);
  return (
    <div className="presenter" data-tools={tools}>
      <div aria-live="polite">
        <SlideHead slide={slide} />
      </div>
      <div className="slide-body">
        <div key={`${index} ${resets}`} ref={frame} className="slide-figure">
          <div>
            <StepCountListener value={onCount}>{children}</StepCountListener>
          </div>
        </div>
        {notes && speaker}
      </div>
      <Footer {...{ deck, index, stopsLeft, run }} />
      {second.body && createPortal(speaker, second.body)}
      {popupRefused && (
        <p className="deck-notice" role="alert">
          The browser blocked the second window. Press S again, allow pop-ups for this page, or press N for notes on
          this screen.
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

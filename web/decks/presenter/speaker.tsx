// What only the speaker sees: the notes with a clock, and the second window that can hold them.
import { EyeOff, RotateCcw } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { copyStyles } from "../../app/offline/copies.ts";
import { decimal, plural } from "../../model/format.ts";
import { IconButton } from "../../ui/inputs/Button.tsx";
import { minutesOf, type Slide, titleOf } from "../deck.ts";
import { DeckText, Notes } from "../SlideText.tsx";

const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

interface ClockProps {
  /** When the lecture began, as `Date.now` has it. */
  readonly began: number;
  readonly restart: () => void;
}

function Clock({ began, restart }: ClockProps) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = window.setInterval(() => setNow(Date.now()), 500);
    return () => window.clearInterval(timer);
  }, []);
  return (
    <span className="speaker-clock single-row tabular">
      <span role="timer">{clockText(Math.max(0, now - began) / 1000)}</span>
      <IconButton icon={RotateCcw} label="Restart the clock" onClick={restart} />
    </span>
  );
}

interface Props extends ClockProps {
  readonly slides: readonly Slide[];
  readonly slide: Slide;
  readonly index: number;
  readonly stopsLeft: number;
  /** Whether the audience sees a black screen. */
  readonly blank: boolean;
}

export function SpeakerNotes({ slides, slide, index, stopsLeft, blank, ...clock }: Props) {
  const next = slides[index + 1];
  const due = minutesOf(slides.slice(0, index + 1));
  return (
    <aside className="speaker" aria-label="Speaker notes">
      <header className="spread muted">
        <span>
          Slide {decimal(index + 1)} of {decimal(slides.length)}
          {slide.minutes > 0 && `, planned to end at ${clockText(due * 60)}`}
        </span>
        <Clock {...clock} />
        {blank && (
          <p className="speaker-blank single-row" role="status">
            <EyeOff /> The screen is blanked. B, or the next click, shows the slide.
          </p>
        )}
      </header>
      <h2>
        <DeckText>{titleOf(slide)}</DeckText>
      </h2>
      <Notes key={index} slide={slide} />
      <footer>
        {stopsLeft > 0 ? `${plural(stopsLeft, "stop")} to go, then: ` : "Next: "}
        <b>{next ? <DeckText>{titleOf(next)}</DeckText> : "the end"}</b>
      </footer>
    </aside>
  );
}

/** Whether a reloaded page can reach its window. From `file://` it cannot: each load has an origin of its own. */
const SURVIVES_RELOAD = window.location.protocol !== "file:";
/** The name by which a reloaded page finds its window again, which needs no permission for a pop-up. */
const WINDOW_NAME = "scalarscope-speaker";
/** A window whose page has gone waits this long to be taken over by a reload, and then closes. */
const ORPHAN_MS = 20_000;

type SpeakerWindow = Window & { closing?: number };

/** Gives a window this page's styles and theme, and hands its keys to this page. */
function setUpWindow(popup: SpeakerWindow): void {
  popup.clearTimeout(popup.closing);
  const { document: target } = popup;
  // A blank window is in quirks mode, in which KaTeX's layout is off.
  target.open();
  target.write("<!doctype html>");
  target.close();
  target.title = "Speaker notes · Scalarscope";
  Object.assign(target.documentElement, { lang: "en" });
  Object.assign(target.documentElement.dataset, document.documentElement.dataset);
  void copyStyles(target);
  popup.addEventListener("keydown", (event) => {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    if (key === " " && target.activeElement?.matches("button")) return;
    const init = { key, shiftKey, altKey, ctrlKey, metaKey, bubbles: true, cancelable: true };
    if (!document.body.dispatchEvent(new KeyboardEvent("keydown", init))) event.preventDefault();
  });
}

/**
 * A second window for this page to render into. It loads no address and passes no messages, so it works from `file://`.
 * It is opened again at once if it `wasOpen` before a reload.
 */
export function useSpeakerWindow(wasOpen: boolean, onChange: (state: "open" | "closed" | "refused") => void) {
  const [popup, setPopup] = useState<SpeakerWindow>();

  function open() {
    if (popup && !popup.closed) return popup.focus();
    const opened = window.open("", SURVIVES_RELOAD ? WINDOW_NAME : "", "popup,width=900,height=700") ?? undefined;
    if (opened) setUpWindow(opened);
    setPopup(opened);
    onChange(opened ? "open" : "refused");
  }
  const resume = useEffectEvent(() => void (wasOpen && open()));
  useEffect(() => resume(), []);

  const closed = useEffectEvent(() => onChange("closed"));
  useEffect(() => {
    if (!popup) return undefined;
    const done = new AbortController();
    const { signal } = done;
    function forget() {
      setPopup(undefined);
      closed();
    }
    function abandon() {
      done.abort();
      if (!SURVIVES_RELOAD) popup?.close();
      // The timer's code is a string, since a function of this page would not run once the page has gone.
      else if (popup) popup.closing = popup.setTimeout("close()", ORPHAN_MS);
    }
    popup.addEventListener("pagehide", forget, { signal });
    window.addEventListener("pagehide", abandon, { signal });
    return () => {
      done.abort();
      popup.close();
      closed();
    };
  }, [popup]);

  return { body: popup?.document.body, open };
}

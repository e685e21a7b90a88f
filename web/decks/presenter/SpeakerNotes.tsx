import { EyeOff, RotateCcw } from "lucide-react";
import { useEffect, useState } from "react";
import { decimal, plural } from "../../model/format.ts";
import { DeckText } from "../DeckText.tsx";
import { minutesOf, type Slide, titleOf } from "../deck.ts";
import { Notes } from "../SlideHead.tsx";

const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

export interface Clock {
  /** When the lecture began, as `Date.now` has it. */
  readonly began: number;
  readonly restart: () => void;
}

function Elapsed({ began, restart }: Clock) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = window.setInterval(() => setNow(Date.now()), 500);
    return () => window.clearInterval(timer);
  }, []);
  return (
    <span className="speaker-clock">
      <span role="timer">{clockText(Math.max(0, now - began) / 1000)}</span>
      <button type="button" className="icon-button" aria-label="Restart the clock" onClick={restart}>
        <RotateCcw />
      </button>
    </span>
  );
}

interface Props {
  readonly slides: readonly Slide[];
  readonly slide: Slide;
  readonly index: number;
  readonly stopsLeft: number;
  readonly clock: Clock;
  /** Whether the hall sees a black screen. */
  readonly blank: boolean;
}

export function SpeakerNotes({ slides, slide, index, stopsLeft, clock, blank }: Props) {
  const next = slides[index + 1];
  const due = minutesOf(slides.slice(0, index + 1));
  return (
    <aside className="speaker" aria-label="Speaker notes">
      <header>
        <span>
          Slide {decimal(index + 1)} of {decimal(slides.length)}
          {slide.minutes > 0 && `, planned to end at ${clockText(due * 60)}`}
        </span>
        <Elapsed {...clock} />
        {blank && (
          <p className="speaker-blank" role="status">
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

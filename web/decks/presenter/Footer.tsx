import { ChevronLeft, ChevronRight, Keyboard, List, Maximize, NotebookText, SlidersHorizontal, X } from "lucide-react";
import { DeckText } from "../DeckText.tsx";
import type { Deck } from "../deck.ts";
import type { Command } from "./keys.ts";

const BUTTONS = [
  ["previous", "Previous (←)", ChevronLeft],
  ["next", "Next (→)", ChevronRight],
  ["outline", "Outline (O)", List],
  ["notes", "Notes (N)", NotebookText],
  ["tools", "Inputs and panes (T)", SlidersHorizontal],
  ["fullScreen", "Full screen (F)", Maximize],
  ["help", "Keys (?)", Keyboard],
  ["leave", "Leave (Esc)", X],
] as const;

interface Props {
  readonly deck: Deck;
  readonly index: number;
  readonly stopsLeft: number;
  readonly run: (command: Command) => void;
}

export function Footer({ deck, index, stopsLeft, run }: Props) {
  const count = deck.slides.length;
  return (
    <footer className="slide-foot" style={{ "--progress": `${(100 * (index + 1)) / count}%` } as React.CSSProperties}>
      <span className="slide-deck">
        <DeckText>{deck.title}</DeckText>
      </span>
      <span className="slide-buttons">
        {BUTTONS.map(([command, label, Icon]) => (
          <button
            key={command}
            type="button"
            className="icon-button"
            aria-label={label}
            title={label}
            onClick={() => run(command)}
          >
            <Icon />
          </button>
        ))}
      </span>
      <span className="slide-stops" aria-hidden="true">
        {"•".repeat(Math.min(stopsLeft, 12))}
      </span>
      <span className="slide-number">
        {index + 1} / {count}
      </span>
    </footer>
  );
}

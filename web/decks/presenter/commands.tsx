// Presenter mode's commands, and the keys and buttons that give them.
import "./presenter.css";
import { ChevronLeft, ChevronRight, Keyboard, List, Maximize, NotebookText, SlidersHorizontal, X } from "lucide-react";
import { IconButton } from "../../ui/inputs/Button.tsx";
import { releaseFocus, TEXT_BOX, useListener } from "../../ui/inputs/events.ts";

/** Keys in lower case. Clickers send the page keys or the arrows, F5 and Escape to start and end, and B or "." to blank. */
const KEYS = {
  next: ["arrowright", "arrowdown", "pagedown"],
  previous: ["arrowleft", "arrowup", "pageup"],
  reset: ["r"],
  tools: ["t"],
  notes: ["n"],
  speaker: ["s"],
  outline: ["o"],
  fullScreen: ["f", "f5"],
  blank: ["b", "."],
  help: ["?"],
  leave: ["escape"],
};
type UnshiftedCommand = keyof typeof KEYS;

export type Command = UnshiftedCommand | "nextSlide" | "previousSlide";

/** What has the focus: nothing that uses keys, a control that uses the arrows, or one that takes letters too. */
export type Focus = "page" | "control" | "typing";

type Key = Pick<KeyboardEvent, "key" | "shiftKey" | "altKey" | "ctrlKey" | "metaKey">;

/** A key's command. The page keys and F5 work wherever the focus is, so a clicker always works and never reloads. */
export function commandOf({ key, shiftKey, altKey, ctrlKey, metaKey }: Key, focus: Focus): Command | undefined {
  if (altKey || ctrlKey || metaKey) return undefined;
  if (focus === "typing" && !/^(Page|F5$)/.test(key)) return undefined;
  if (focus === "control" && key.startsWith("Arrow")) return undefined;
  const command = (Object.keys(KEYS) as UnshiftedCommand[]).find((name) => KEYS[name].includes(key.toLowerCase()));
  if (!shiftKey || (command !== "next" && command !== "previous")) return command;
  return key === "ArrowLeft" || key === "ArrowRight" ? undefined : `${command}Slide`;
}

function focusOn(target: EventTarget | null): Focus {
  if (!(target instanceof Element) || !target.closest(".slide-figure")) return "page";
  if (target.matches(TEXT_BOX)) return "typing";
  // A closed menu counts as the page, since it keeps the focus after a choice. An open one takes its keys first anyway.
  return target.matches("button, a, summary, select") ? "page" : "control";
}

/** Takes the presenter's keys before the figure sees them, and leaves it the rest. */
export function usePresenterKeys(run: (command: Command) => void, blank: boolean): void {
  function onKey(event: KeyboardEvent) {
    if (document.querySelector("dialog[open]")) return;
    const focus = focusOn(event.target);
    if (event.key === "Escape" && focus !== "page") return releaseFocus();
    // On a blank screen, space brings the slide back, and does not play a figure that nobody sees.
    const command = blank && event.key === " " ? "blank" : commandOf(event, focus);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    // Keys forwarded by the speaker's window open no dialog, since they could not operate it.
    if (event.isTrusted || (command !== "outline" && command !== "help")) run(command);
  }
  useListener(window, "keydown", onKey, { capture: true });
  // A clicked control gives up the focus, or it would keep the arrows and the space bar for itself.
  useListener(window, "click", ({ detail }) => {
    if (detail > 0 && !document.activeElement?.matches(`${TEXT_BOX}, select, dialog *`)) releaseFocus();
  });
}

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

export function CommandButtons({ run }: { run: (command: Command) => void }) {
  return (
    <span className="slide-buttons">
      {BUTTONS.map(([command, label, icon]) => (
        <IconButton key={command} icon={icon} label={label} onClick={() => run(command)} />
      ))}
    </span>
  );
}

const KEY_HELP: readonly (readonly [keys: string, does: string])[] = [
  ["→ ↓ PgDn", "The next stop of the figure, or the next slide"],
  ["← ↑ PgUp", "Back"],
  ["Shift+↓ Shift+↑", "A whole slide on or back"],
  ["Space", "Play or pause the figure"],
  ["Shift+→ Shift+←", "One step of the figure"],
  ["Home End", "Its first or last step"],
  ["T", "Show its inputs and panes"],
  ["R", "Put it back as the slide has it"],
  ["N", "Notes, on this screen"],
  ["S", "Notes and a clock, in a second window"],
  ["O", "The outline, to jump to any slide"],
  ["F F5", "Full screen"],
  ["B .", "Blank the screen"],
  ["Esc", "Leave"],
];

export function KeyList() {
  return (
    <dl className="key-help">
      {KEY_HELP.map(([keys, does]) => (
        <div key={keys}>
          <dt>
            {keys.split(" ").map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}

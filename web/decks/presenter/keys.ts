export type Command =
  | "next"
  | "previous"
  | "nextSlide"
  | "previousSlide"
  | "reset"
  | "tools"
  | "notes"
  | "speaker"
  | "outline"
  | "fullScreen"
  | "blank"
  | "help"
  | "leave";

/** Clickers send the page keys or the arrows, F5 and Escape from their start button, and B or a full stop to blank. */
const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries({
    arrowright: "next",
    arrowdown: "next",
    pagedown: "next",
    arrowleft: "previous",
    arrowup: "previous",
    pageup: "previous",
    r: "reset",
    t: "tools",
    n: "notes",
    s: "speaker",
    o: "outline",
    f: "fullScreen",
    f5: "fullScreen",
    b: "blank",
    ".": "blank",
    "?": "help",
    escape: "leave",
  } as const),
);

export const KEY_HELP: readonly (readonly [keys: string, does: string])[] = [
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

/** What has the focus: nothing that uses keys, a control that uses the arrows, or one that takes letters too. */
export type Focus = "page" | "control" | "typing";

type Key = Pick<KeyboardEvent, "key" | "shiftKey" | "altKey" | "ctrlKey" | "metaKey">;

/** The page keys and F5 work wherever the focus is, so that a clicker never goes dead or reloads the page. */
export function commandOf({ key, shiftKey, altKey, ctrlKey, metaKey }: Key, focus: Focus): Command | undefined {
  if (altKey || ctrlKey || metaKey) return undefined;
  if (focus === "typing" && !/^(Page|F5$)/.test(key)) return undefined;
  if (focus === "control" && key.startsWith("Arrow")) return undefined;
  const command = COMMANDS.get(key.toLowerCase());
  if (!shiftKey || (command !== "next" && command !== "previous")) return command;
  return key === "ArrowLeft" || key === "ArrowRight" ? undefined : `${command}Slide`;
}

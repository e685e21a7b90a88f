import { useEffect, useEffectEvent } from "react";
import { type Command, commandOf, type Focus } from "./keys.ts";

const TYPING = "input:not([type=range], [type=checkbox], [type=radio]), textarea";

function focusOn(target: EventTarget | null): Focus {
  if (!(target instanceof Element) || !target.closest(".slide-figure")) return "page";
  if (target.matches(TYPING)) return "typing";
  // A menu keeps the focus after a choice. Open, it takes the keys before the page can.
  return target.matches("button, a, summary, select") ? "page" : "control";
}

function releaseFocus(): void {
  const { activeElement } = document;
  if (activeElement instanceof HTMLElement || activeElement instanceof SVGElement) activeElement.blur();
}

/** Takes the presenter's keys before the figure sees them, and leaves it the rest. */
export function usePresenterKeys(run: (command: Command) => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (document.querySelector("dialog[open]")) return;
    const focus = focusOn(event.target);
    if (event.key === "Escape" && focus !== "page") return releaseFocus();
    const command = commandOf(event, focus);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    // A key that the second window passed on could open a dialog here, but could not work it.
    if (event.isTrusted || (command !== "outline" && command !== "help")) run(command);
  });

  useEffect(() => {
    // What the mouse has touched would otherwise keep the arrows and the space bar for itself.
    const onClick = ({ detail }: MouseEvent) => {
      if (detail > 0 && !document.activeElement?.matches(`${TYPING}, select, dialog *`)) releaseFocus();
    };
    window.addEventListener("keydown", onKey, true);
    window.addEventListener("click", onClick);
    return () => {
      window.removeEventListener("keydown", onKey, true);
      window.removeEventListener("click", onClick);
    };
  }, []);
}

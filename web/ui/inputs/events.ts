// Listening to the whole page, as the keys of the stepper and of presenter mode do.
import { useEffect, useEffectEvent } from "react";

type Events = WindowEventMap & DocumentEventMap;

/** Listens for as long as the component is mounted. An event goes to the latest render's `listener`. */
export function useListener<Type extends keyof Events>(
  target: Window | Document,
  type: Type,
  listener: (event: Events[Type]) => void,
  { capture = false } = {},
): void {
  const onEvent = useEffectEvent((event: Event) => listener(event as Events[Type]));
  useEffect(() => {
    const done = new AbortController();
    target.addEventListener(type, onEvent, { capture, signal: done.signal });
    return () => done.abort();
  }, [target, type, capture]);
}

/** A selector of the boxes that take typed text. */
export const TEXT_BOX = "input:not([type=range], [type=checkbox], [type=radio]), textarea";

/** Takes the focus from whatever has it, so that keys go to the page. */
export function releaseFocus(): void {
  const { activeElement } = document;
  if (activeElement instanceof HTMLElement || activeElement instanceof SVGElement) activeElement.blur();
}

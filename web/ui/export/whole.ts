import { useSyncExternalStore } from "react";
import { flushSync } from "react-dom";

let whole = false;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function redraw(next: boolean): void {
  whole = next;
  flushSync(() => {
    for (const listener of listeners) listener();
  });
}

/** True while a picture is being taken. A figure that draws only what is in sight must then draw all of itself. */
export const useWhole = (): boolean => useSyncExternalStore(subscribe, () => whole);

/** Runs `look` with every figure drawn whole. All is put back before the browser paints, so nothing flickers. */
export function whileWhole<T>(look: () => T): T {
  redraw(true);
  try {
    return look();
  } finally {
    redraw(false);
  }
}

import { useRef } from "react";
import type { HistoryMode } from "../../app/state/location.ts";

/** Makes a run of changes, such as typing a number or dragging a handle, into one entry of the history. */
export function useGesture(): { mode: () => HistoryMode; end: () => void } {
  const begun = useRef(false);
  return {
    mode() {
      const mode = begun.current ? "replace" : "push";
      begun.current = true;
      return mode;
    },
    end() {
      begun.current = false;
    },
  };
}

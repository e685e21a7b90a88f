import { useCallback } from "react";

/** Inputs, panes and notes need the room that a laptop's type leaves them. */
const CROWDED = 0.8;
/** Smaller than this a hall could not read, so the figure scrolls instead. */
const SMALLEST = 0.72;
/** Text wraps less as it shrinks, so one long stride would overshoot. */
const STRIDE = 0.92;
/** Long enough for a figure to redraw at a new size. */
const SETTLING_MS = 60;

/** A ref for a slide's frame. It makes the rem smaller, and with it the whole figure, until the figure fits. */
export function useFit(crowded: boolean): (frame: HTMLElement | null) => (() => void) | undefined {
  return useCallback(
    (element) => {
      if (!element) return undefined;
      const frame = element;
      const { style } = document.documentElement;
      const largest = crowded ? CROWDED : 1;
      let fit = largest;
      let timer: number | undefined;

      function apply(scale: number) {
        fit = scale;
        style.setProperty("--fit", String(fit));
        checkSoon();
      }
      function checkSoon() {
        window.clearTimeout(timer);
        timer = window.setTimeout(() => {
          const shown = frame.clientHeight / frame.scrollHeight;
          if (shown < 0.998 && fit > SMALLEST) apply(Math.max(SMALLEST, fit * Math.max(STRIDE, shown - 0.005)));
          else frame.dataset.settled = "true";
        }, SETTLING_MS);
        frame.dataset.settled = "false";
      }
      const startOver = () => apply(largest);

      startOver();
      const observer = new ResizeObserver(checkSoon);
      for (const child of frame.children) observer.observe(child);
      window.addEventListener("resize", startOver);
      return () => {
        observer.disconnect();
        window.removeEventListener("resize", startOver);
        window.clearTimeout(timer);
        style.removeProperty("--fit");
      };
    },
    [crowded],
  );
}

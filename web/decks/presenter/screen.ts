// How presenter mode uses the screen: full, awake, and with the figure fitted to it.
import { type RefCallback, useCallback, useEffect } from "react";

/** Enters or leaves full screen. Where the browser refuses, as in an iframe, the lecture fills the window instead. */
export function setFullScreen(full: boolean): void {
  if (full === (document.fullscreenElement !== null) || !document.fullscreenEnabled) return;
  (full ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}

/** Keeps the screen saver off. The browser drops the lock when the tab is hidden, so it is asked for again. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

/** The first scale tried when inputs, panes or notes share the screen with the figure. */
const CROWDED_SCALE = 0.8;
/** The smallest scale that an audience can read. A figure that is still too large scrolls. */
const SMALLEST_SCALE = 0.72;
/** The factor by which one round may shrink. Text wraps less as it shrinks, so one large step would overshoot. */
const LARGEST_SHRINK = 0.92;
/** Long enough for a figure to redraw at a new size. */
const SETTLING_MS = 60;

/** A ref for a slide's frame. It makes the rem smaller, and with it the whole figure, until the figure fits. */
export function useShrinkToFit(crowded: boolean): RefCallback<HTMLElement> {
  return useCallback(
    (frame: HTMLElement) => {
      const { style } = document.documentElement;
      const largest = crowded ? CROWDED_SCALE : 1;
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
          if (shown < 0.998 && fit > SMALLEST_SCALE)
            apply(Math.max(SMALLEST_SCALE, fit * Math.max(LARGEST_SHRINK, shown - 0.005)));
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

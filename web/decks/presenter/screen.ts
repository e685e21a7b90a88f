import { useEffect } from "react";

/** A browser may refuse, as in an iframe or on a phone. The lecture then fills the window instead. */
export function setFullScreen(full: boolean): void {
  if (full === (document.fullscreenElement !== null) || !document.fullscreenEnabled) return;
  (full ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}

/** Keeps the screen saver off a slide that is being talked about. The browser drops the lock with a hidden tab. */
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

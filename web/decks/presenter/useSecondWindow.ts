import { useEffect, useEffectEvent, useState } from "react";
import { copyStyles } from "../../app/offline/documents.ts";

/** Each load of a file has an origin of its own, and cannot reach the window that the last one opened. */
const SURVIVES_RELOAD = window.location.protocol !== "file:";
/** By this name a reloaded page finds its window again, which needs no leave to open a pop-up. */
const NAME = "scalarscope-speaker";
/** A window whose page has gone waits this long to be taken over by a reload, and then closes. */
const ORPHAN_MS = 20_000;

type SpeakerWindow = Window & { closing?: number };

/** Gives a window this page's styles and theme, and hands its keys to this page. */
function furnish(popup: SpeakerWindow): void {
  popup.clearTimeout(popup.closing);
  const { document: target } = popup;
  // A blank window is in quirks mode, in which KaTeX's layout is off.
  target.open();
  target.write("<!doctype html>");
  target.close();
  target.title = "Speaker notes · Scalarscope";
  Object.assign(target.documentElement, { lang: "en" });
  Object.assign(target.documentElement.dataset, document.documentElement.dataset);
  void copyStyles(target);
  popup.addEventListener("keydown", (event) => {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    if (key === " " && target.activeElement?.matches("button")) return;
    const copy = new KeyboardEvent("keydown", {
      key,
      shiftKey,
      altKey,
      ctrlKey,
      metaKey,
      bubbles: true,
      cancelable: true,
    });
    if (!document.body.dispatchEvent(copy)) event.preventDefault();
  });
}

interface Options {
  /** Whether the window was open before this page loaded. */
  readonly wasOpen: boolean;
  /** Told when the window opens, is closed, or is refused by the browser. */
  readonly onChange: (state: "open" | "closed" | "refused") => void;
}

/** A second window for this page to draw into. It loads no address and passes no messages, so it works from `file://`. */
export function useSecondWindow({ wasOpen, onChange }: Options): { body: HTMLElement | undefined; open: () => void } {
  const [popup, setPopup] = useState<SpeakerWindow>();

  function open() {
    if (popup && !popup.closed) return popup.focus();
    const opened = window.open("", SURVIVES_RELOAD ? NAME : "", "popup,width=900,height=700") ?? undefined;
    if (opened) furnish(opened);
    setPopup(opened);
    onChange(opened ? "open" : "refused");
  }
  const resume = useEffectEvent(() => void (wasOpen && open()));
  useEffect(() => resume(), []);

  const closed = useEffectEvent(() => onChange("closed"));
  useEffect(() => {
    if (!popup) return undefined;
    const done = new AbortController();
    const { signal } = done;
    function forget() {
      setPopup(undefined);
      closed();
    }
    function abandon() {
      done.abort();
      if (!SURVIVES_RELOAD) popup?.close();
      // As text, since a function of this page would not run once the page has gone.
      else if (popup) popup.closing = popup.setTimeout("close()", ORPHAN_MS);
    }
    popup.addEventListener("pagehide", forget, { signal });
    window.addEventListener("pagehide", abandon, { signal });
    return () => {
      done.abort();
      popup.close();
      closed();
    };
  }, [popup]);

  return { body: popup?.document.body, open };
}

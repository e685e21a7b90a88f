import { useEffect, useState } from "react";
import { copyStyles } from "../../offline/documents.ts";

/** Gives a blank window this page's styles and theme, and hands its keys to this page. */
function furnish(popup: Window): void {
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

/**
 * A second window for this page to draw into. It loads no address and passes no messages, so it needs no origin and
 * works from `file://`. `open` says whether the browser allowed it.
 */
export function useSecondWindow(): { body: HTMLElement | undefined; open: () => boolean } {
  const [popup, setPopup] = useState<Window>();

  useEffect(() => {
    if (!popup) return undefined;
    const close = () => popup.close();
    const forget = () => setPopup(undefined);
    popup.addEventListener("pagehide", forget);
    window.addEventListener("pagehide", close);
    return () => {
      window.removeEventListener("pagehide", close);
      close();
    };
  }, [popup]);

  function open(): boolean {
    if (popup && !popup.closed) {
      popup.focus();
      return true;
    }
    const opened = window.open("", "", "popup,width=900,height=700");
    if (!opened) return false;
    furnish(opened);
    setPopup(opened);
    return true;
  }
  return { body: popup?.document.body, open };
}

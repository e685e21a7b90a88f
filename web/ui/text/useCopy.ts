import { useEffect, useState } from "react";

/** Pages without the clipboard API, such as those on plain HTTP or in an iframe, can still answer a copy command. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const done = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return done;
}

/** A function that copies `text`, and for a moment afterwards a word on how that went. */
export function useCopy(text: string): [copy: () => void, outcome: string | undefined] {
  const [outcome, setOutcome] = useState<string>();
  useEffect(() => {
    if (outcome === undefined) return undefined;
    const timer = window.setTimeout(() => setOutcome(undefined), 1400);
    return () => window.clearTimeout(timer);
  }, [outcome]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      setOutcome(copyByCommand(text) ? "Copied" : "The browser refused to copy");
    }
  }
  return [copy, outcome];
}

import { useEffect, useState } from "react";

/** Work that ends sooner than this is not announced: the notice would only flicker. */
const NOTICED_MS = 250;

/** Whether `busy` has been true for long enough to tell the visitor. */
export function useLasting(busy: boolean): boolean {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    if (!busy) return undefined;
    const timer = window.setTimeout(setLasting, NOTICED_MS, true);
    return () => {
      window.clearTimeout(timer);
      setLasting(false);
    };
  }, [busy]);
  return busy && lasting;
}

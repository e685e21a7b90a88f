import { type ReactNode, Suspense, useDeferredValue } from "react";

/**
 * What the main figure should not wait for: it is drawn after that figure, at first and at each change, and may be
 * `lazy`. Its props lag a moment, so keep boxes that show a key of the URL out of it.
 */
export function BelowFold({ children }: { children: ReactNode }) {
  return <Suspense>{useDeferredValue(children, null)}</Suspense>;
}

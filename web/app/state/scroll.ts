// The scroll position of each entry of the history. The browser's own record is no use: it scrolls before a view, or
// the article under its figure, has loaded.

/** For this long, a page that is still growing is scrolled again. */
const SETTLING_MS = 2500;
const USER_INPUT = ["wheel", "keydown", "pointerdown"];

const positions = new Map<unknown, number>();
let entry: unknown;

/** The state that tells one entry of the history from the others. */
export const newEntry = (): number => Math.random();

/** Call it on coming to another entry of the history, while the last one's page is still up. */
export function noteEntry(): void {
  positions.set(entry, window.scrollY);
  if (window.history.state === null) window.history.replaceState(newEntry(), "");
  entry = window.history.state;
}

/** Scrolls a view that has just opened to where it was left, or to its top. Gives a function that stops this. */
export function restoreScroll(): () => void {
  const top = positions.get(entry) ?? 0;
  const growth = new ResizeObserver(() => window.scrollTo(0, top));
  const done = new AbortController();
  function stop() {
    growth.disconnect();
    done.abort();
  }
  window.scrollTo(0, top);
  if (top > 0) growth.observe(document.body);
  for (const type of USER_INPUT) window.addEventListener(type, stop, { signal: done.signal, passive: true });
  window.setTimeout(stop, SETTLING_MS);
  return stop;
}

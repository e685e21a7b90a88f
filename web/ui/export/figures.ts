// Finds the figures of a page for the export menu, and tells them when a picture is being drawn.
import { useSyncExternalStore } from "react";
import { flushSync } from "react-dom";

export interface Figure {
  readonly title: string;
  /** For its file's name; unique within a menu. */
  readonly slug: string;
  /** What the picture shows, each part where it is on the page. */
  readonly parts: readonly Element[];
}

/** The elements that count as pictures. export.css uses the same list to show a section's button. */
const PICTURE = ".stage, [data-figure], figure:not(.card), [role='img'], svg:not([aria-hidden='true'], .katex *)";
/** Anything smaller, in square pixels, is an icon or a mark in a line of text. */
const LEAST_AREA = 3000;
/** More pictures than this side by side are small multiples, which make one figure together. */
const MOST_LISTED = 4;

function titleOf(element: Element): string {
  const named = element.matches("[aria-label]") ? element : element.querySelector(":is(svg, [role='img'])[aria-label]");
  return (
    element.getAttribute("data-figure") ||
    named?.getAttribute("aria-label") ||
    element.closest("[aria-label]")?.getAttribute("aria-label") ||
    document.querySelector("h1")?.textContent ||
    "The figure"
  );
}

/** `element` and, if it is a stage, the legends next to it: the bars of its card that hold no control. */
function withLegends(element: Element): Element[] {
  if (!element.matches(".stage")) return [element];
  const isLegend = (bar: Element | null) => bar?.matches(".card-bar:not(:has(input, select, .button))");
  return [element.previousElementSibling, element, element.nextElementSibling].filter(
    (part): part is Element => part === element || isLegend(part) === true,
  );
}

function commonAncestor([first, ...rest]: readonly Element[], scope: Element): Element {
  let ancestor = first ?? scope;
  while (!rest.every((other) => ancestor.contains(other))) ancestor = ancestor.parentElement ?? scope;
  return ancestor;
}

/** The figures within `scope`, in the order of the page. */
export function figuresIn(scope: Element): Figure[] {
  const all = [...scope.querySelectorAll(PICTURE)].filter((element) => {
    const { width, height } = element.getBoundingClientRect();
    return width * height > 0 && !element.closest("[data-export='skip']");
  });
  const outermost = all.filter((element) => !all.some((other) => other !== element && other.contains(element)));
  const large = outermost.filter(({ clientWidth, clientHeight }) => clientWidth * clientHeight >= LEAST_AREA);
  const together = large.length === 0 || (large.length > MOST_LISTED && !scope.querySelector(".stage"));
  const chosen = together ? [commonAncestor(outermost, scope)] : large;

  const name = scope.getAttribute("aria-label");
  const words = name?.toLowerCase().match(/[a-z\d]+/g);
  const place = words?.join("-") ?? "figure";
  return chosen.map((element, index) => ({
    title: (together && name) || titleOf(element),
    slug: chosen.length > 1 ? `${place}-${index + 1}` : place,
    parts: withLegends(element),
  }));
}

let exporting = false;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function setExporting(next: boolean): void {
  exporting = next;
  flushSync(() => {
    for (const listener of listeners) listener();
  });
}

/** True while a picture is being exported. A figure that draws only what is in sight must then draw all of itself. */
export const useExporting = (): boolean => useSyncExternalStore(subscribe, () => exporting);

/** Runs `draw` with every figure drawn whole. All is put back before the browser paints, so nothing flickers. */
export function whileExporting<T>(draw: () => T): T {
  setExporting(true);
  try {
    return draw();
  } finally {
    setExporting(false);
  }
}

import { useCallback, useState } from "react";

export interface Size {
  readonly width: number;
  readonly height: number;
  /** Pixels in a rem. Size marks and margins by it, and they grow with the type on a projector. */
  readonly rem: number;
}

/** A ref for an element, and that element's size in pixels once it is laid out. */
export function useSize(): [(element: Element | null) => (() => void) | undefined, Size | undefined] {
  const [size, setSize] = useState<Size>();
  const ref = useCallback((element: Element | null) => {
    if (!element) return undefined;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      if (width === 0) return;
      setSize((old) =>
        old?.width === width && old.height === height && old.rem === rem ? old : { width, height, rem },
      );
    };
    measure();
    // A frame later, since drawing at the new size may resize the element again within the observer's own turn.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}

/** A ref for an element, and whether it has come into sight yet. Work for a figure far down a page can wait for that. */
export function useSeen(): [(element: Element | null) => (() => void) | undefined, boolean] {
  const [seen, setSeen] = useState(false);
  const ref = useCallback((element: Element | null) => {
    if (!element) return undefined;
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setSeen(true),
      { rootMargin: "200px" },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, seen];
}

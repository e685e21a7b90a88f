import "./drawing.css";
import type { ReactNode } from "react";
import { type Size, useSize } from "./useSize.ts";

interface Props {
  /** What the figure shows, for a screen reader. */
  readonly label: string;
  readonly className: string;
  readonly children: (size: Size) => ReactNode;
}

/** An SVG that fills its parent and is drawn in pixels: a `Zoomable` for figures that always fit. */
export function Drawing({ label, className, children }: Props) {
  const [ref, size] = useSize();
  return (
    <div ref={ref}>
      {size && (
        <svg className={`drawing ${className}`} role="img" aria-label={label} width={size.width} height={size.height}>
          {children(size)}
        </svg>
      )}
    </div>
  );
}

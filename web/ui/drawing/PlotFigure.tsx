import "./figure.css";
import { type PlotOptions, plot } from "@observablehq/plot";
import { useLayoutEffect, useRef } from "react";
import { type Size, useSize } from "./useSize.ts";

interface Props {
  /** What the plot shows, for a screen reader. Give the numbers in a `DataTable` as well. */
  readonly label: string;
  /** Memoise this: the plot is drawn afresh when it changes. Inside a `Stage`, pass the size's height on. */
  readonly options: (size: Size) => PlotOptions;
}

/** An Observable Plot as wide as its parent, in the page's type and colours. */
export function PlotFigure({ label, options }: Props) {
  const [ref, size] = useSize();
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!size) return;
    const drawing = plot({ width: size.width, className: "plot", ...options(size) });
    // Plot names its groups without giving them roles, which screen readers trip over; the host speaks for them all.
    drawing.setAttribute("aria-hidden", "true");
    host.current?.replaceChildren(drawing);
  }, [options, size]);
  return (
    <div ref={ref} className="plot-figure">
      <div ref={host} role="img" aria-label={label} />
    </div>
  );
}

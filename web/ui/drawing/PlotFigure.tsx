import "./figure.css";
import { type PlotOptions, plot } from "@observablehq/plot";
import { useLayoutEffect, useRef } from "react";
import { type Size, useSize } from "./Drawing.tsx";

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

/** Round numbers for a logarithmic axis: as many as there is room for. */
export function logTicks([low, high]: readonly [number, number], most: number): number[] {
  const decades = Array.from({ length: 14 }, (_, index) => 10 ** (index - 8));
  const choices = [[1, 1.5, 2, 3, 4, 5, 7], [1, 2, 3, 5], [1, 2, 5], [1, 3], [1]].map((factors) =>
    decades.flatMap((decade) => factors.map((factor) => factor * decade)).filter((tick) => tick >= low && tick <= high),
  );
  return choices.find((ticks) => ticks.length <= most) ?? choices.at(-1) ?? [];
}

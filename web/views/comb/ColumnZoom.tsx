import { type ComponentProps, useMemo } from "react";
import { useSize } from "../../figure/useSize.ts";
import type { Framing } from "../../figure/viewport.ts";
import { Zoomable } from "../../figure/Zoomable.tsx";
import { isNarrow } from "./geometry.ts";

interface Props extends Pick<ComponentProps<typeof Zoomable>, "label" | "children" | "onPoint" | "onPick"> {
  readonly columns: number;
  /** The column to keep in sight, counted from the left. */
  readonly focus: number | undefined;
  /** Room on the left for the rows' names. */
  readonly named?: boolean;
}

/** A figure that is a row of columns. Zooming widens them, and leaves its heights as they are. */
export function ColumnZoom({ columns, focus, named = false, ...rest }: Props) {
  const [ref, size] = useSize();
  const left = !named ? 1 : size && isNarrow(size) ? 3.2 : 5.4;
  const framing = useMemo((): Framing => ({ inset: { left, right: 1 }, largestUnit: 3.2, stretch: [1, 1e3] }), [left]);
  return (
    <div ref={ref} className="comb-stage">
      <Zoomable
        className="comb-figure"
        world={{ width: columns, height: 1 }}
        framing={framing}
        focus={focus === undefined ? undefined : { x: focus + 0.5, y: 0.5 }}
        {...rest}
      />
    </div>
  );
}

import "./figure.css";
import { type ComponentProps, type CSSProperties, useMemo } from "react";
import { type Size, useSize } from "./Drawing.tsx";
import type { Framing } from "./viewport.ts";
import { Zoomable } from "./Zoomable.tsx";

/** In rem. `Zoomable` offers its tools once a column is a quarter of this. */
const WIDEST = 3.2;

export const isNarrow = ({ width, rem }: Pick<Size, "width" | "rem">): boolean => width < 34 * rem;

/** The pixels to leave free at the foot of the figure for the zoom's buttons, which only many columns bring. */
export const roomForTools = (columns: number, { width, rem }: Size): number =>
  (width / rem - 2) / columns <= WIDEST / 4 ? 2.7 * rem : 0;

interface Props extends Omit<ComponentProps<typeof Zoomable>, "world" | "framing" | "focus"> {
  readonly columns: number;
  /** The place to keep in sight, in columns from the left. */
  readonly focus: number | undefined;
  /** Leaves room on the left for the rows' names. */
  readonly named?: boolean;
}

/** A figure that is a row of columns. Zooming widens them, and leaves its heights as they are. */
export function ColumnZoom({ columns, focus, named = false, ...rest }: Props) {
  const [ref, size] = useSize();
  const left = !named ? 1 : size && isNarrow(size) ? 3.4 : 5.4;
  const framing = useMemo(
    (): Framing => ({ inset: { left, right: 1 }, largestUnit: WIDEST, stretch: [1, 1e4] }),
    [left],
  );
  return (
    <div ref={ref} className="column-zoom" style={{ "--inset": `${left}rem` } as CSSProperties}>
      <Zoomable
        world={{ width: columns, height: 1 }}
        framing={framing}
        focus={focus === undefined ? undefined : { x: focus, y: 0.5 }}
        {...rest}
      />
    </div>
  );
}

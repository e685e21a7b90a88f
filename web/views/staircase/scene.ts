import type { ReactNode } from "react";
import type { StaircaseProps } from "../../figures/staircase/Staircase.tsx";

/**
 * One way of showing a walk: recoding it, evaluating it or drawing it. All three fill the same slots, so that changing
 * from one to another keeps the inputs, the focus and the zoom.
 */
export interface Scene {
  readonly figure: Omit<StaircaseProps, "label" | "walk" | "name" | "overlays" | "window">;
  /** The rows of the card under the figure. */
  readonly foot: ReactNode;
  readonly side: ReactNode;
  /** What unfolds under the card. */
  readonly depth?: ReactNode;
}

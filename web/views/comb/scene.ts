import type { ReactNode } from "react";

/** What one of the view's scenes puts in each place of the workbench. */
export interface Scene {
  readonly sentence: ReactNode;
  readonly figure: ReactNode;
  readonly foot?: ReactNode;
  readonly side?: ReactNode;
  readonly depth?: ReactNode;
}

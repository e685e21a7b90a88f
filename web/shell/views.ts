import { type ComponentType, lazy } from "react";

/** What `web/views/<name>/view.ts` exports by default. It is all that the shell knows of a view. */
export interface View {
  readonly path: string;
  /** A word or two, for the navigation and the tab. */
  readonly name: string;
  /** One sentence: the thing that a visitor should see there. */
  readonly summary: string;
  /** Its place in the navigation, lowest first. */
  readonly order: number;
  /** Reached by links from other views, and so left out of the navigation. */
  readonly unlisted?: boolean;
  readonly load: () => Promise<{ default: ComponentType }>;
}

const descriptors = import.meta.glob<View>("../views/*/view.ts", { eager: true, import: "default" });

export const views = Object.values(descriptors)
  .sort((a, b) => a.order - b.order)
  .map((view) => ({ ...view, Component: lazy(view.load) }));

// What the views' pictures in the front page's gallery share.
import { createContext } from "react";
import type { Row } from "../model/benchmark/layout.ts";

/** Every thumbnail is drawn in a box of this size, and scaled to fit. */
export const WIDTH = 240;
export const HEIGHT = 168;
export const PAD = 14;

/** The front page's own short timing run, as far as it has come. */
export const QuickTimings = createContext<readonly Row[]>([]);

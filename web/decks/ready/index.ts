import type { Lecture } from "./lecture.ts";
import { overview } from "./overview.ts";

export const lectures: readonly Lecture[] = [overview];

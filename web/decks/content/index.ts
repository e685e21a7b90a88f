import { hessian } from "./hessian.ts";
import { huff } from "./huff.ts";
import { hybrid } from "./hybrid.ts";
import type { Lecture } from "./lecture.ts";
import { overview } from "./overview.ts";
import { tauComb } from "./tauComb.ts";

export const lectures: readonly Lecture[] = [overview, hybrid, huff, tauComb, hessian];

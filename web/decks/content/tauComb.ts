import { type Lecture, slidesOf } from "./lecture.ts";
import { combs } from "./topics/combs.ts";
import { groupLaw } from "./topics/groupLaw.ts";
import { verdicts } from "./topics/verdicts.ts";
import { windows } from "./topics/windows.ts";

export const tauComb: Lecture = {
  id: "tau-comb",
  name: "The τ-comb",
  title: "A comb with no doublings",
  source:
    "After Hanser and Wagner, “Speeding Up the Fixed-Base Comb Method for Faster Scalar Multiplication on Koblitz Curves”.",
  slides: slidesOf([
    groupLaw.shortcut,
    windows.wnaf,
    combs.toy,
    combs.real,
    combs.twoTables,
    combs.frobenius,
    combs.spiral,
    combs.reduction,
    combs.tauComb,
    combs.compare,
    combs.memory,
    combs.timed,
    verdicts.comb,
  ]),
};

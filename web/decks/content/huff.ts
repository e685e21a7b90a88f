import { type Lecture, slidesOf } from "./lecture.ts";
import { huffCurves } from "./topics/huffCurves.ts";
import { leakage } from "./topics/leakage.ts";
import { verdicts } from "./topics/verdicts.ts";

export const huff: Lecture = {
  id: "huff",
  name: "Huff curves",
  title: "A ladder on a Huff curve",
  source:
    "After Gsenger and Hanser, “Improving the Efficiency of Elliptic Curve Scalar Multiplication Using Binary Huff Curves”.",
  slides: slidesOf([
    leakage.puzzle,
    leakage.answer,
    leakage.ladder,
    leakage.even,
    huffCurves.twin,
    huffCurves.parameters,
    huffCurves.out,
    huffCurves.rungs,
    huffCurves.home,
    huffCurves.realSize,
    huffCurves.worth,
    huffCurves.timed,
    verdicts.huff,
  ]),
};

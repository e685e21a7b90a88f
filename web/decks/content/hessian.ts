import { type Lecture, slidesOf } from "./lecture.ts";
import { groupLaw } from "./topics/groupLaw.ts";
import { hessianCurves } from "./topics/hessianCurves.ts";
import { verdicts } from "./topics/verdicts.ts";

export const hessian: Lecture = {
  id: "hessian",
  name: "Hessian lanes",
  title: "Three multipliers, and a curve to keep them busy",
  source: "After Smart, “The Hessian Form of an Elliptic Curve”.",
  slides: slidesOf([
    groupLaw.chord,
    groupLaw.formulas,
    groupLaw.shortcut,
    hessianCurves.symmetry,
    hessianCurves.map,
    hessianCurves.derivation,
    hessianCurves.oneLane,
    hessianCurves.threeLanes,
    hessianCurves.jacobian,
    hessianCurves.sixLanes,
    hessianCurves.scaling,
    hessianCurves.realSize,
    hessianCurves.software,
    verdicts.hessian,
  ]),
};

import { type Lecture, slidesOf } from "./lecture.ts";
import { combs } from "./topics/combs.ts";
import { contest } from "./topics/contest.ts";
import { groupLaw } from "./topics/groupLaw.ts";
import { hessianCurves } from "./topics/hessianCurves.ts";
import { huffCurves } from "./topics/huffCurves.ts";
import { leakage } from "./topics/leakage.ts";
import { ternary } from "./topics/ternary.ts";
import { windows } from "./topics/windows.ts";

export const overview: Lecture = {
  id: "overview",
  name: "Overview",
  title: "Fast scalar multiplication in ninety minutes",
  source: "For a class that knows modular arithmetic, and has not met an elliptic curve.",
  slides: slidesOf([
    groupLaw.opening,
    groupLaw.chord,
    groupLaw.tangent,
    groupLaw.formulas,
    groupLaw.oneWay,
    groupLaw.shortcut,
    windows.binary,
    windows.naf,
    windows.recodeNaf,
    windows.wnaf,
    windows.prices,
    windows.realPrices,
    ternary.recode,
    ternary.walk,
    ternary.game,
    ternary.window,
    ternary.tripling,
    leakage.puzzle,
    leakage.answer,
    leakage.naf,
    leakage.ladder,
    leakage.even,
    huffCurves.trip,
    combs.toy,
    combs.real,
    combs.lattice,
    combs.reduction,
    combs.compare,
    hessianCurves.symmetry,
    hessianCurves.threeLanes,
    hessianCurves.scaling,
    contest.question,
    contest.prime,
    contest.koblitz,
    contest.reuse,
    contest.timed,
    contest.closing,
  ]),
};

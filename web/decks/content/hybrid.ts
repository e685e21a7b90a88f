import { type Lecture, slidesOf } from "./lecture.ts";
import { joint } from "./topics/joint.ts";
import { ternary } from "./topics/ternary.ts";
import { verdicts } from "./topics/verdicts.ts";
import { windows } from "./topics/windows.ts";

export const hybrid: Lecture = {
  id: "hybrid",
  name: "Binary-ternary",
  title: "Two bases are better than one",
  source: "After Adikari, Dimitrov and Imbert, “Hybrid Binary-Ternary Number System for Elliptic Curve Cryptosystems”.",
  slides: slidesOf([
    windows.binary,
    windows.naf,
    windows.wnaf,
    windows.prices,
    windows.realPrices,
    ternary.recode,
    ternary.walk,
    ternary.game,
    ternary.markov,
    ternary.window,
    ternary.tallWindow,
    ternary.windowChain,
    ternary.tripling,
    joint.shamir,
    joint.hybrid,
    joint.reduced,
    joint.timed,
    verdicts.hybrid,
  ]),
};

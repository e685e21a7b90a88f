import type { Paper } from "../claim.ts";
import { DENSITIES } from "./densities.ts";
import { EXAMPLES } from "./examples.ts";
import { MISPRINTS } from "./misprints.ts";
import { HEATS, TIMED } from "./timed.ts";

export const HYBRID: Paper = {
  id: "hybrid",
  name: "Binary-ternary",
  authors: "Adikari, Dimitrov and Imbert",
  title: "Hybrid Binary-Ternary Number System for Elliptic Curve Cryptosystems",
  idea: "Mix triplings with doublings",
  setting:
    "The paper timed C++ and GMP on a 1.8 GHz Sempron. We keep its rules: random points, scalars of full size, the " +
    "recoding and the table inside the timing, and for two scalars the work on P alone outside it. It only cites " +
    "the greedy and the joint double-base chains, so those two recoders are our reading.",
  claims: [EXAMPLES, ...DENSITIES, ...TIMED, ...MISPRINTS],
  heats: HEATS,
};

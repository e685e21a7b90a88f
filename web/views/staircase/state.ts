import { methodTraits } from "scalarscope-inspect";
import { readCurve } from "../../model/curves.ts";
import { pointOn } from "../../model/input/point.ts";
import { scalarOn } from "../../model/input/scalar.ts";
import { type MethodChoice, methodsDrawnIn, readMethod } from "../../model/methods.ts";
import { type OwnWalk, readOwnWalk } from "../../model/ownWalk.ts";
import { listOf, oneOf, type Read } from "../../model/query.ts";
import type { Task } from "../../model/runs.ts";

export const METHODS = methodsDrawnIn("/staircase");

/** The methods for kP + lQ if `joint`, and otherwise those for kP. */
export const methodsOfKind = (joint: boolean): string[] =>
  METHODS.filter((name) => (methodTraits(name).kind === "double") === joint);

export interface State extends Task, MethodChoice {
  readonly show: "recode" | "evaluate" | "draw";
  /** The methods whose walks are laid over the main one. */
  readonly compare: readonly string[];
  readonly ownWalk: OwnWalk;
}

export function readState(read: Read): State {
  const curve = read("curve", "tiny-W97", readCurve);
  const scalar = scalarOn(curve);
  const k = read("k", "703", scalar);
  const P = read("P", "G", pointOn(curve));
  // With a smaller multiple, sums in the table would meet, and cost otherwise than they do for a real key.
  const second = { l: read("l", "723", scalar), Q: read("Q", "703G", pointOn(curve)) };
  const { method, w } = readMethod(read, curve, METHODS, "hbtns");
  const joint = method.kind === "double";
  const show = read("show", "evaluate", oneOf(joint ? ["recode", "evaluate"] : ["recode", "evaluate", "draw"]));
  const baseline = joint ? "shamir" : show === "draw" ? "" : "binary";
  const compare = read("compare", baseline, listOf(oneOf(methodsOfKind(joint))));
  const ownWalk = read("walk", "", (text) => readOwnWalk(text, k));
  return { curve, k, P, second: joint ? second : undefined, method, w, show, compare, ownWalk };
}

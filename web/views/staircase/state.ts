import type { Curve, Point } from "scalarscope";
import { readCurve } from "../../model/curves.ts";
import { pointOn } from "../../model/input/point.ts";
import { scalarOn } from "../../model/input/scalar.ts";
import { listOf, oneOf, type Read } from "../../model/links/query.ts";
import { type MethodChoice, readMethod } from "../../model/methods.ts";
import { type OwnWalk, readOwnWalk } from "../../model/ownWalk.ts";

export const SINGLE_METHODS = ["binary", "naf", "wnaf", "hbtns", "hbtf", "db-greedy", "db-optimal"];
export const JOINT_METHODS = ["shamir", "jsf", "interleave", "jdbc", "hbtjf", "rhbtjf"];
export const METHODS = [...SINGLE_METHODS, ...JOINT_METHODS];

/** The longest scalar that the searches for double-base chains take, and every figure here is held against one. */
export const MOST_BITS = 1024;

/** Changing these leaves the run as it is. */
export const KEEP_STEP = ["compare"];

/** kP, or kP + lQ. */
export interface Task {
  readonly curve: Curve;
  readonly k: bigint;
  readonly P: Point;
  readonly second: { readonly l: bigint; readonly Q: Point } | undefined;
}

export interface State extends Task, MethodChoice {
  readonly show: "recode" | "evaluate" | "draw";
  /** The methods whose walks are laid over the main one. */
  readonly compare: readonly string[];
  readonly ownWalk: OwnWalk;
}

export function readState(read: Read): State {
  const curve = read("curve", "tiny-W97", readCurve);
  const scalar = scalarOn(curve, MOST_BITS);
  const k = read("k", "703", scalar);
  const P = read("P", "G", pointOn(curve));
  // With a smaller multiple, sums in the table would meet, and cost otherwise than they do for a real key.
  const second = { l: read("l", "723", scalar), Q: read("Q", "703G", pointOn(curve)) };
  const { method, w } = readMethod(read, curve, METHODS, "hbtns");
  const joint = method.kind === "double";
  const show = read("show", "evaluate", oneOf(joint ? ["recode", "evaluate"] : ["recode", "evaluate", "draw"]));
  const baseline = joint ? "shamir" : show === "draw" ? "" : "binary";
  const compare = read("compare", baseline, listOf(oneOf(joint ? JOINT_METHODS : SINGLE_METHODS)));
  const ownWalk = read("walk", "", (text) => readOwnWalk(text, k));
  return { curve, k, P, second: joint ? second : undefined, method, w, show, compare, ownWalk };
}

import { readCurve } from "../../inputs/curves.ts";
import { findMethod, methodLabel } from "../../inputs/methods.ts";
import { randomScalar } from "../../inputs/scalar.ts";
import type { Progress } from "../../worker/job.ts";
import { runOf } from "../staircase/runs.ts";
import type { Bill } from "./layout.ts";

export const SCALARS = 40;

export interface SamplePlan {
  readonly curve: string;
  readonly bits: number;
  readonly entries: readonly { readonly name: string; readonly w: number | undefined }[];
}

export interface Sample {
  readonly name: string;
  readonly label: string;
  /** Counts and not costs, so that new prices need no new runs. */
  readonly bills: Bill[];
}

/** Runs every method on the same random scalars. */
export function* sample(plan: SamplePlan): Generator<Progress<Sample[]>, Sample[]> {
  const curve = readCurve(plan.curve);
  const Q = curve.G.multiplyUnsafe(randomScalar(64));
  const samples = plan.entries.map(({ name, w }) => ({ name, w, label: methodLabel(name, w), bills: [] as Bill[] }));
  for (let done = 1; done <= SCALARS; done++) {
    const [k, l] = [randomScalar(plan.bits), randomScalar(plan.bits)];
    for (const { name, w, bills } of samples) {
      const second = findMethod(curve, name)?.kind === "double" ? { l, Q } : undefined;
      const { precompute, total } = runOf({ curve, k, P: curve.G, second }, { method: name, w }).counts;
      bills.push({ precompute, total });
    }
    yield { done, total: SCALARS, partial: samples };
  }
  return samples;
}

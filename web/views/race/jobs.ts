import type { RunCounts } from "../../figures/lanes.ts";
import { readCurve } from "../../model/curves.ts";
import { randomScalar } from "../../model/input/scalar.ts";
import type { Progress } from "../../model/job.ts";
import { findMethod, methodLabel } from "../../model/methods.ts";
import { readQuery } from "../../model/query.ts";
import { type Run, runOf, tallyOf } from "../../model/runs.ts";
import type { Runner } from "./layout.ts";
import { optionsOf, runnerOf } from "./runners.ts";
import { entriesOf, readState } from "./state.ts";

export interface Heat {
  readonly runners: readonly Runner[];
  /** The lane that the stepper follows, which alone needs its points. */
  readonly followed: Run;
}

/** Runs every method on the task that a link's query describes. */
export function* runRace(query: string): Generator<Progress, Heat> {
  const { state } = readQuery(query, readState);
  const entries = entriesOf(state.curve, state);
  const runners: Runner[] = [];
  for (const entry of entries) {
    runners.push(runnerOf(state, entry));
    yield { done: runners.length, total: entries.length + 1 };
  }
  return { runners, followed: runOf(state, optionsOf(state, state), "all") };
}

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
  readonly counts: RunCounts[];
}

/** Runs every method on the same random scalars. */
export function* sample(plan: SamplePlan): Generator<Progress<Sample[]>, Sample[]> {
  const curve = readCurve(plan.curve);
  const Q = curve.G.multiplyUnsafe(randomScalar(64));
  const samples = plan.entries.map(({ name, w }) => ({
    name,
    w,
    label: methodLabel(name, w),
    counts: [] as RunCounts[],
  }));
  for (let done = 1; done <= SCALARS; done++) {
    const [k, l] = [randomScalar(plan.bits), randomScalar(plan.bits)];
    for (const { name, w, counts } of samples) {
      const second = findMethod(curve, name)?.kind === "double" ? { l, Q } : undefined;
      const { precompute, total } = tallyOf({ curve, k, P: curve.G, second }, { method: name, w }).counts;
      counts.push({ precompute, total });
    }
    yield { done, total: SCALARS, partial: samples };
  }
  return samples;
}

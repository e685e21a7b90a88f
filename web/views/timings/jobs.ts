import { runField } from "scalarscope-lab";
import { curveLabel, readCurve } from "../../inputs/curves.ts";
import { findMethod } from "../../inputs/methods.ts";
import { randomScalar, scalarOn } from "../../inputs/scalar.ts";
import type { FieldOperation } from "../../run/cost.ts";
import { bitLength } from "../../text/format.ts";
import type { Progress } from "../../worker/job.ts";
import { isPeer, peerObjection } from "./peers.ts";
import type { CurveReport, Plan, Report, Samples } from "./report.ts";
import { type Track, timeInRounds } from "./rounds.ts";
import { type Batch, batchOf, clockResolution } from "./stopwatch.ts";
import { ownWorkload, peerWorkload, type Workload } from "./workloads.ts";

/** Enough that a branch predictor cannot learn them by heart. */
const SCALARS = 128;

/** Sets up one curve's entrants and field operations, and adds a track for each. */
async function prepare(text: string, plan: Plan, tracks: Track[]): Promise<CurveReport> {
  const curve = readCurve(text);
  const label = curveLabel(text);
  const k = plan.k === undefined ? undefined : scalarOn(curve)(plan.k);
  const random = () => (randomScalar(bitLength(curve.n) + 64) % (curve.n - 1n || 1n)) + 1n;
  const scalars = k === undefined ? Array.from({ length: SCALARS }, random) : [k];
  const inputs = { curve, scalars, P: curve.G.multiplyUnsafe(random()), Q: curve.G.multiplyUnsafe(random()) };

  const workloads: Workload[] = [];
  for (const { name, w } of plan.entrants) {
    const method = findMethod(curve, name);
    if (method) workloads.push(ownWorkload(inputs, method, w));
    else if (isPeer(name) && !peerObjection(name, label, curve, k)) workloads.push(await peerWorkload(inputs, name));
  }
  const dissenter = workloads.find(({ firstX }) => firstX !== workloads[0]?.firstX);
  if (dissenter) throw new Error(`${dissenter.entrant.label} got another point than the rest, so nothing was timed.`);

  function track<T extends object>(subject: T, batch: Batch): T & Samples {
    const samples = { ...subject, calls: 1, times: [] };
    tracks.push({ batch, samples });
    return samples;
  }
  const field = (operation: FieldOperation) => track({}, (calls) => runField(curve, operation, calls));
  return {
    curve: label,
    entrants: workloads.map(({ entrant, call }) => track(entrant, batchOf(call))),
    field: { M: field("M"), m: field("m"), S: field("S"), I: field("I") },
  };
}

/** Times every entrant and field operation of the plan against each other. */
export async function* measure(plan: Plan): AsyncGenerator<Progress<Report>, Report> {
  const tracks: Track[] = [];
  const curves: CurveReport[] = [];
  for (const text of plan.curves) curves.push(await prepare(text, plan, tracks));
  const report = { curves, resolution: clockResolution() };

  for await (const progress of timeInRounds(tracks, plan.rounds, report.resolution)) {
    yield { ...progress, partial: report };
  }
  return report;
}

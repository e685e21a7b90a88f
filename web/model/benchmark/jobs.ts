import { sum } from "d3-array";
import { runField } from "scalarscope-inspect";
import type { FieldOperation } from "../cost.ts";
import { curveLabel } from "../curves.ts";
import type { Progress } from "../job.ts";
import { findMethod } from "../methods.ts";
import { inputsOf } from "./inputs.ts";
import { isPeer, whyPeerUnavailable } from "./peers.ts";
import type { CurveReport, Plan, Report, Samples } from "./report.ts";
import { noSamples, type Track, timeInRounds } from "./rounds.ts";
import { repeating, Stopwatch, type Work } from "./stopwatch.ts";
import { ownEntrant, ownWorkload, peerWorkload, type Workload } from "./workloads.ts";

/** Tables share a ring of 25 MiB, and one that a newer evicts multiplies by another method. This much always fits. */
const MOST_TABLE_BYTES = 20 * 2 ** 20;

/** Sets up each curve's entrants and field operations, and adds a track for each. */
async function prepare(plan: Plan, tracks: Track[]): Promise<CurveReport[]> {
  function track<T extends object>(subject: T, work: Work): T & Samples {
    const samples = { ...subject, ...noSamples() };
    tracks.push({ work, samples });
    return samples;
  }
  // Counting a long run takes the tables' room, so all are counted before any table is built.
  const counted = inputsOf(plan).map((inputs) => ({
    inputs,
    entrants: plan.entrants.flatMap(({ name, w }) => {
      const method = findMethod(inputs.curve, name);
      return method ? ownEntrant(inputs, method, w) : [];
    }),
  }));

  const curves: CurveReport[] = [];
  let tableBytes = 0;
  for (const { inputs, entrants } of counted) {
    const { curve, bits, k } = inputs;
    const label = curveLabel(inputs.text);
    const workloads: Workload[] = entrants.map((entrant) => ownWorkload(inputs, entrant));
    for (const { name } of plan.entrants) {
      if (isPeer(name) && !whyPeerUnavailable(name, label, curve, k)) workloads.push(await peerWorkload(inputs, name));
    }
    tableBytes += sum(workloads, (workload) => workload.tableBytes);
    if (tableBytes > MOST_TABLE_BYTES) throw new Error("So many tables do not fit the core, so nothing was timed.");
    const dissenter = workloads.find(({ firstX }) => firstX !== workloads[0]?.firstX);
    if (dissenter) throw new Error(`${dissenter.entrant.label} got another point than the rest, so nothing was timed.`);

    const field = (operation: FieldOperation) => track({}, (calls) => runField(curve, operation, calls));
    curves.push({
      curve: label,
      bits,
      entrants: workloads.map(({ entrant, call }) => track(entrant, repeating(call))),
      field: { M: field("M"), m: field("m"), S: field("S"), I: field("I") },
    });
  }
  return curves;
}

/** Times every entrant and field operation of the plan against each other. */
export async function* measure(plan: Plan): AsyncGenerator<Progress<Report>, Report> {
  const tracks: Track[] = [];
  const curves = await prepare(plan, tracks);
  const stopwatch = new Stopwatch();
  const report = { curves, resolution: stopwatch.resolution, date: new Date().toISOString() };

  for await (const progress of timeInRounds(tracks, plan.rounds, stopwatch)) {
    yield { ...progress, partial: report };
  }
  return report;
}

import { expose } from "comlink";
import type { Job, Progress } from "../../model/job.ts";

const REPORT_EVERY_MS = 120;

// All are in this one script, but a view's are evaluated only when the first of them is asked for.
const modules = import.meta.glob<Record<string, Job<unknown, unknown, unknown>>>([
  "../../views/*/jobs.ts",
  "../../model/*/jobs.ts",
]);

/** Runs the job called `<folder>/<export>`. */
async function run(name: string, input: unknown, report: (progress: Progress<unknown>) => void): Promise<unknown> {
  const [folder, exported = ""] = name.split("/");
  const load = modules[`../../views/${folder}/jobs.ts`] ?? modules[`../../model/${folder}/jobs.ts`];
  const job = (await load?.())?.[exported];
  if (!job) throw new Error(`There is no job called ${name}.`);

  const running = job(input);
  for (let reportedAt = Number.NEGATIVE_INFINITY; ; ) {
    const next = await running.next();
    if (next.done) return next.value;
    if (performance.now() - reportedAt < REPORT_EVERY_MS) continue;
    report(next.value);
    reportedAt = performance.now();
  }
}

export type RunJob = typeof run;
expose(run);

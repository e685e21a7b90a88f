import "./page.css";
import { RotateCcw, Square } from "lucide-react";
import type { JobControls, JobState } from "../../app/worker/useJob.ts";
import { Button } from "../inputs/Button.tsx";

interface Props {
  readonly job: JobState & JobControls;
  /** What the job is doing, such as "Measuring". */
  readonly doing: string;
}

/** A job's progress, with one button that cancels it or runs it again. */
export function JobStatus({ job, doing }: Props) {
  const { status, progress, failure } = job;
  if (status === "idle") return null;
  const running = status === "running";
  const words = { running: `${doing}…`, done: "Finished", cancelled: "Cancelled", failed: failure };
  return (
    <div className="job single-row muted" data-status={status}>
      <span role="status">{words[status]}</span>
      {running && <progress aria-label={doing} value={progress?.done ?? 0} max={progress?.total ?? 1} />}
      <Button
        label={running ? "Cancel" : "Run again"}
        icon={running ? Square : RotateCcw}
        onClick={running ? job.cancel : job.restart}
      />
    </div>
  );
}

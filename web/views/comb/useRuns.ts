import { useMemo } from "react";
import type { UrlState } from "../../app/state/useUrlState.ts";
import { useJob } from "../../app/worker/useJob.ts";
import { tablesOf } from "../../figures/comb/layout.ts";
import { fieldBits } from "../../model/format.ts";
import { findMethod } from "../../model/methods.ts";
import type { runCombs } from "./jobs.ts";
import { runComb } from "./runs.ts";
import { COMPARED, type State } from "./state.ts";

/** Table points times field bits. Past this, tracing the tables would hold up the page. */
const MOST_WORK_IN_PAGE = 80_000;

function methodsShown({ show, curve, method }: State): string[] {
  if (show === "compare") return COMPARED.filter((name) => findMethod(curve, name));
  return show === "matrix" ? [method.name] : [];
}

/** The runs that the scene draws: at once if their tables are small, and otherwise when a worker has made them. */
export function useRuns({ state, bind }: UrlState<State>) {
  const { ready, order } = useMemo(() => {
    const { curve, P, k, w } = state;
    const methods = methodsShown(state);
    const points = methods.reduce((sum, method) => sum + tablesOf(method) * 2 ** w, 0);
    return points * fieldBits(curve.field) <= MOST_WORK_IN_PAGE
      ? { ready: methods.map((method) => runComb(P, k, method, w)), order: null }
      : { order: { curve: bind("curve").text, P: bind("P").text, k, methods, w } };
  }, [state, bind]);
  const job = useJob<typeof runCombs>("comb/runCombs", order);
  return { runs: ready ?? job.result, job };
}

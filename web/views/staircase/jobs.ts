import { transitions } from "scalarscope-inspect";
import { hasDigit, layoutWalk } from "../../figures/staircase/layout.ts";
import { randomScalar } from "../../model/input/scalar.ts";
import type { Progress } from "../../model/job.ts";
import { type Exact, exactShares, type Shares, stateFinder } from "../../model/markov.ts";
import { chainFor, leftoversOf, type RunOptions } from "../../model/runs.ts";

const SCALARS = 100;
const BITS = 1024;
/** Columns left out at each end: the first still depend on the starting state, and the last have too few bits left. */
const COLUMNS_TRIMMED = 24;

export interface MarkovSample {
  readonly exact: Shares<Exact>;
  readonly sampled: Shares<number>;
  readonly scalars: number;
  readonly bits: number;
  readonly columns: number;
}

/** Solves a recoder's Markov chain, then counts the states that the real recoder visits on random scalars. */
export function* sampleMarkov(options: RunOptions): Generator<Progress<MarkovSample>, MarkovSample> {
  const markov = transitions(options.method, options.w);
  const exact = exactShares(markov);
  const stateOf = stateFinder(markov);
  const visits = markov.states.map(() => 0);
  const seen = { columns: 0, triple: 0, nonzero: 0 };

  for (let done = 1; ; done++) {
    const scalars = (markov.states[0]?.residues ?? []).map(() => randomScalar(BITS));
    const chain = chainFor(scalars, options);
    const leftovers = leftoversOf(scalars, options);
    for (const cell of layoutWalk(chain).slice(COLUMNS_TRIMMED, -COLUMNS_TRIMMED)) {
      const state = stateOf(leftovers[cell.column] ?? []);
      if (state !== undefined) visits[state] = (visits[state] ?? 0) + 1;
      seen.columns += 1;
      if (cell.base === 3) seen.triple += 1;
      if (hasDigit(cell)) seen.nonzero += 1;
    }

    const { columns, triple, nonzero } = seen;
    const sampled = {
      states: visits.map((count) => count / columns),
      double: 1 - triple / columns,
      triple: triple / columns,
      nonzero: nonzero / columns,
    };
    const partial = { exact, sampled, scalars: done, bits: BITS, columns };
    if (done === SCALARS) return partial;
    yield { done, total: SCALARS, partial };
  }
}

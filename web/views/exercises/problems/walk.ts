import { curve, recode } from "scalarscope";
import { traceChain } from "scalarscope-inspect";
import type { Random } from "../../../model/input/scalar.ts";
import { chainOf, moveText, type OwnWalk, readOwnWalk, walkText } from "../../../model/ownWalk.ts";
import { firstThat, type Level, type Verdict, weightOf } from "./common.ts";

const BITS = { 1: 7, 2: 9, 3: 12 } as const;
const MOVES_GIVEN = 2;
/** Additions so dear that the cheapest chain is one with the fewest digits. */
const FEWEST_DIGITS = { method: "db-optimal", costs: { double: 2, triple: 3, add: 100 } };

export interface WalkProblem {
  readonly k: bigint;
  /** The first moves, as a link writes them. */
  readonly given: string;
  /** The most nonzero digits that the whole walk may have. No walk has fewer. */
  readonly budget: number;
  /** One of the walks that keep to it. */
  readonly best: OwnWalk;
}

export function poseWalk(level: Level, random: Random): WalkProblem {
  return firstThat(
    () => {
      const k = random(BITS[level]);
      const chain = recode(k, FEWEST_DIGITS);
      const best = readOwnWalk(walkText(chain), k);
      const given = best.taken.slice(0, MOVES_GIVEN).map(moveText).join("");
      return { k, given, best, budget: weightOf(chain.digits) };
    },
    // There must be a choice to make, and neither of the simple rules may make it for the student.
    ({ k, given, best, budget }) => {
      const { taken, left } = readOwnWalk(given, k);
      const allowed = budget - weightOf(taken.map(({ digit }) => digit));
      return (
        best.taken.slice(MOVES_GIVEN).some(({ digit }) => digit !== 0) &&
        ["naf", "hbtns"].every((method) => weightOf(recode(left, { method }).digits) > allowed)
      );
    },
  );
}

/** The given moves and then the student's. */
export const walkSoFar = ({ k, given }: WalkProblem, moves: string): OwnWalk => readOwnWalk(given + moves, k);

/** No verdict until the walk has ended. Any walk within the budget is right. */
export function checkWalk(problem: WalkProblem, moves: string): Verdict | undefined {
  const walk = walkSoFar(problem, moves);
  if (walk.legalMoves.length > 0) return undefined;
  const chain = chainOf(walk);
  const reached = traceChain(curve("P-256").G, chain).steps.at(-1)?.multiple;
  const weight = weightOf(chain.digits);
  const outcome = `The core ran your walk and reached ${reached}P with ${weight} nonzero digits`;
  if (weight <= problem.budget) return { right: true, reason: `${outcome}. No walk has fewer.` };

  // The first move after which even the best ending is over the budget.
  const lost = walk.taken.findIndex(
    ({ next }, index) =>
      weightOf(chain.digits.slice(0, index + 1)) + weightOf(recode(next, FEWEST_DIGITS).digits) > problem.budget,
  );
  const from = walk.taken[lost - 1]?.next ?? problem.k;
  return { right: false, reason: `${outcome}, but ${problem.budget} will do. Try another move from ${from}.` };
}

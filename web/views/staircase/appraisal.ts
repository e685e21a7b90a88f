import { type Chain, type Costs, type Curve, recode } from "scalarscope";
import { operationCosts } from "scalarscope-inspect";
import { chainOf, type OwnWalk, walkText } from "../../model/ownWalk.ts";
import { optionsFor } from "../../model/runs.ts";
import { priceOf } from "./rivals.ts";

/** How a user's walk stands against the optimum. Costs are in multiplications. */
export interface Appraisal {
  readonly spent: number;
  /** The least that the whole walk can still come to. */
  readonly atBest: number;
  readonly optimum: number;
  /** The moves that would achieve `atBest`, as a link writes them. */
  readonly bestEnding: string;
}

/** The group operations that evaluating a chain takes. The first point is loaded, not added. */
function operationsIn({ digits, bases }: Chain): Costs {
  const moves = bases.slice(0, -1);
  const triple = moves.filter((base) => base === 3).length;
  return { double: moves.length - triple, triple, add: Math.max(0, digits.filter(Boolean).length - 1) };
}

export function appraise(walk: OwnWalk, k: bigint, curve: Curve): Appraisal {
  const costs = operationCosts(curve);
  const optimal = (scalar: bigint) => recode(scalar, optionsFor(curve, "db-optimal"));
  const ending = optimal(walk.left);
  const { digits, bases } = chainOf(walk);
  const price = (top: typeof ending) => {
    const joined = { digits: [...digits.slice(0, -1), ...top.digits], bases: [...bases.slice(0, -1), ...top.bases] };
    return priceOf(operationsIn(joined), costs).total;
  };
  return {
    // Whatever comes next ends on a digit that is loaded, so each digit so far will be an addition.
    spent: price({ digits: [1], bases: [2] }),
    atBest: price(ending),
    optimum: priceOf(operationsIn(optimal(k)), costs).total,
    bestEnding: walkText(ending),
  };
}

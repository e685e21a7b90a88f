import { contest } from "../../../../web/decks/content/topics/contest.ts";
import { amortisedCost } from "../../../../web/figures/lanes.ts";
import { tallyMethod } from "../../../../web/views/race/jobs.ts";
import { racingMethods, readState, type State } from "../../../../web/views/race/state.ts";
import { about, type Facts, holds } from "./facts.ts";

const race = about(readState);

function standings(state: State) {
  const order = racingMethods(state.curve, state)
    .map((entry) => {
      const { counts } = tallyMethod(state, entry).run;
      return { ...entry.method, cost: amortisedCost(counts, state.pricing) };
    })
    .sort((a, b) => a.cost - b.cost);
  const cost = (name: string) => order.find((method) => method.name === name)?.cost ?? Number.NaN;
  return { order, cost, winner: order[0]?.name ?? "" };
}

export const raceFacts: Facts = [
  race(contest.prime, (state) => {
    const { order, cost, winner } = standings(state);
    return [
      holds("The optimal chain wins", winner === "db-optimal"),
      holds("within a tenth", Math.max(cost("wnaf"), cost("hbtf")) < 1.1 * cost(winner)),
      holds(
        "The combs come last",
        order.findIndex(({ kind }) => kind === "fixed") > order.findLastIndex(({ kind }) => kind === "single"),
      ),
    ];
  }),
  race(contest.koblitz, (state) => {
    const { cost, winner } = standings(state);
    return [
      holds("The window NAF in base $\\tau$", winner.startsWith("wtnaf")),
      holds("less than half", cost(winner) < cost("wnaf") / 2),
      holds(
        "beats NAF and all the staircases",
        ["naf", "hbtns", "hbtf", "db-optimal"].every((name) => cost("ladder") < cost(name)),
      ),
    ];
  }),
  race(contest.reuse, (state) => [
    holds("a thousand scalars", state.pricing.reuse === 1000),
    holds("the combs in base $\\tau$ win", standings(state).winner.startsWith("tau-comb")),
  ]),
];

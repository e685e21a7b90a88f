import { type Curve, curve, recode, tracePair } from "scalarscope";
import { operationCosts, remainders, transitions } from "scalarscope-inspect";
import { groupLaw } from "../../../../web/decks/content/topics/groupLaw.ts";
import { joint } from "../../../../web/decks/content/topics/joint.ts";
import { ternary } from "../../../../web/decks/content/topics/ternary.ts";
import { windows } from "../../../../web/decks/content/topics/windows.ts";
import { modelPrices } from "../../../../web/model/cost.ts";
import { bitsPerColumn, exactShares } from "../../../../web/model/markov.ts";
import { readState as readCurveState } from "../../../../web/views/curve/state.ts";
import { type Rival, rivalsOf } from "../../../../web/views/staircase/costs.ts";
import { readState, type State } from "../../../../web/views/staircase/state.ts";
import {
  about,
  type Facts,
  holds,
  multiplesText,
  operationsText,
  priceText,
  quote,
  runOf,
  sumText,
  tableText,
} from "./facts.ts";

const [hops, walk] = [about(readCurveState), about(readState)];

const own = (state: State) => runOf(state, state.method.name, state.w);
const equation = (state: State, method = state.method.name, w = state.w) =>
  `$${state.k} = ${sumText(runOf(state, method, w).chain)}$`;
const rival = (state: State, name: string) =>
  rivalsOf(state, { name: state.method.name, w: state.w }).find((found) => found.name === name) as Rival;
const bill = (state: State, name: string) => Math.round(rival(state, name).cost.total);
const leftOf = ({ k, method }: State) => remainders(k, { method: method.name }).map(({ multiple }) => multiple);
const pair = ({ P, k, second, method }: State) =>
  tracePair(P, k, second?.Q ?? P, second?.l ?? 0n, { method: method.name });

function density(method: string, w?: number) {
  const { double, triple, nonzero } = exactShares(transitions(method, w));
  const columns = 1 / bitsPerColumn(double.value, triple.value);
  const shares = `triples in ${triple.text} of the columns`;
  return { shares, digit: `a digit in ${nonzero.text}`, columns, adds: (nonzero.value * columns).toFixed(2) };
}

/** What a tripling costs, in doublings. */
const tripling = (on: Curve) => operationCosts(on).triple / operationCosts(on).double;

export const walkFacts: Facts = [
  walk(groupLaw.opening, (state) => [
    `$${state.k}P$ in ${own(state).steps.length - 1} operations`,
    `takes ${state.k - 1n}`,
  ]),
  hops(groupLaw.chord, ({ curve: { field } }) => [`modulo ${field.kind === "prime" && field.p}`]),
  hops(groupLaw.oneWay, (state) => [`${state.curve.n} hours`]),
  hops(groupLaw.shortcut, (state) => {
    const run = runOf(state, "binary");
    return [`$${state.k} = ${state.k.toString(2)}_2$`, operationsText(run.counts.main), multiplesText(run)];
  }),

  walk(windows.binary, (state) => [operationsText(own(state).counts.main)]),
  walk(windows.naf, (state) => [
    `$0${(2 ** 6 - 1).toString(2)}_2 = 2^6 - 1$`,
    operationsText(own(state).counts.main).replace("and", "and only"),
    `overshoot to $${own(state).steps.at(-2)?.multiple}P$`,
    holds("a third of the digits", density("naf").adds === "0.33"),
  ]),
  walk(windows.recodeNaf, (state) => {
    const [, ...left] = leftOf(state);
    return [
      `a multiple of ${transitions("naf").modulus}`,
      `one less than ${state.k + 1n}, a multiple of 4, so the digit is $${own(state).chain.digits[0]}$, and ${left[0]} is left`,
      `odd again, at ${left.find((rest) => rest % 2n === 1n)}`,
    ];
  }),
  walk(windows.wnaf, (state) => [tableText(own(state)), equation(state), operationsText(own(state).counts.main)]),
  walk(windows.prices, (state) => [
    `a doubling is ${priceText(state.curve, "double")} and an addition ${priceText(state.curve, "add")}`,
    `from ${bill(state, "binary")} to ${bill(state, "naf")}`,
    holds("costs more than it saves", bill(state, "wnaf") > bill(state, "naf")),
    `a squaring at ${modelPrices(state.curve.field).S}M`,
  ]),
  walk(windows.realPrices, (state) => {
    const [binary, naf, wnaf] = [rival(state, "binary"), rival(state, "naf"), rival(state, "wnaf")];
    return [
      holds(`${state.k.toString(2).length} bits the table pays`, wnaf.cost.total < naf.cost.total),
      `from ${binary.operations.add} to ${naf.operations.add} with NAF, and to ${wnaf.operations.add} with ${wnaf.label}`,
      holds("over two thirds", wnaf.cost.double / wnaf.cost.total > 2 / 3),
    ];
  }),

  walk(ternary.recode, (state) => [equation(state), leftOf(state).slice(0, -1).join(", ")]),
  walk(ternary.walk, (state) => [
    operationsText(own(state).counts.main),
    `At ${bill(state, "hbtns")} multiplications it beats the top row’s ${bill(state, "binary")}`,
    multiplesText(own(state)),
    `formula, ${priceText(state.curve, "triple")}`,
    `${Math.log2(3).toFixed(2)} doublings at the price of ${tripling(state.curve)}`,
  ]),
  walk(ternary.game, (state) => [
    `NAF costs ${bill(state, "naf")} and the best walk ${bill(state, "db-optimal")}`,
    `$${state.k - 1n} = 3^4 \\cdot ${(state.k - 1n) / 81n}$`,
    equation(state, "db-optimal"),
  ]),
  walk(ternary.markov, () => {
    const { modulus, states } = transitions("hbtns");
    const { shares, digit, adds } = density("hbtns");
    const next = states[2]?.next.map((state) => states[state]?.residues).sort();
    return [
      `$k$ modulo ${modulus}`,
      shares,
      digit,
      holds(`${adds} additions a bit: no better than NAF`, adds >= density("naf").adds),
      `2 modulo ${modulus} halves to one that is ${next?.join(" or ")} modulo ${modulus}`,
      holds("703", recode(703n, { method: "hbtns" }).digits.filter(Boolean).length < 10 * Number(adds)),
    ];
  }),
  walk(ternary.window, (state) => [
    `$${2 ** 2 * 3} = 2^2 \\cdot 3$`,
    `$\\pm ${own(state).table[1]?.multiple}$`,
    tableText(own(state)),
    equation(state),
    `prime to ${2 * 3}`,
  ]),
  walk(ternary.tallWindow, (state) => [
    `$${2 * 3 ** 2} = 2 \\cdot 3^2$`,
    holds(`${equation(state)} needs a single addition`, own(state).counts.main.add === 1),
    `the table ${tableText(own(state))}`,
    `prime to ${2 * 3}`,
    holds(
      `${tableText(runOf(state, "hbtf", 24))}, as large as that of 4-NAF`,
      runOf(state, "hbtf", 24).table.length === runOf(state, "wnaf", 4).table.length,
    ),
  ]),
  walk(ternary.windowChain, ({ w }) => {
    const { shares, digit, adds, columns } = density("hbtf", w);
    return [
      shares,
      digit,
      `${adds} additions a bit, where NAF has ${density("naf").adds}`,
      `${columns.toFixed(4)} columns a bit`,
      quote(`says ${(Math.LN2 / columns).toFixed(4)}`, "hybrid", "0.86691794"),
    ];
  }),
  walk(ternary.tripling, (state) => {
    const { double, triple } = rival(state, "db-optimal").operations;
    const P256 = curve("P-256");
    return [
      `a tripling is ${priceText(state.curve, "triple")} and a doubling ${priceText(state.curve, "double")}`,
      holds("tripling is now the cheaper", tripling(state.curve) < Math.log2(3)),
      `${triple} triplings to ${double} doublings`,
      holds("far flatter", rival({ ...state, curve: P256, P: P256.G }, "db-optimal").operations.triple < 0.6 * triple),
    ];
  }),

  walk(joint.shamir, (state) => [operationsText(pair(state).counts.main)]),
  walk(joint.hybrid, (state) => [
    `residues modulo ${transitions("hbtjf").modulus}`,
    `multiples of ${transitions("hbtjf").modulus}`,
    operationsText(pair(state).counts.main),
    `compute ${pair(state).table.length - 2} points`,
    `${density("hbtjf").adds} additions a bit`,
  ]),
  walk(joint.reduced, (state) => [
    operationsText(pair(state).counts.main),
    `${density("rhbtjf").adds} additions a bit`,
    `${transitions("rhbtjf").states.length} states`,
    quote("a multiple of 4, reduce both modulo 4", "ERRATA", "Either a multiple of 4: each mods 4"),
    quote("a multiple of 4 and the other", "hybrid", "digit 2 never occurs"),
  ]),
  walk(joint.timed, () => [quote("about a fifth faster", "hybrid", "a gain of roughly 20 percent compared to 4-NAF")]),
];

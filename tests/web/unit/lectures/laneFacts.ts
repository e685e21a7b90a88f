import { curve } from "scalarscope";
import { formulaOf, schedule } from "scalarscope-inspect";
import { hessianCurves } from "../../../../web/decks/content/topics/hessianCurves.ts";
import { readState, type State } from "../../../../web/views/hessian/state.ts";
import { type CoordinateSystem, systemOf, timelineOf } from "../../../../web/views/hessian/timeline.ts";
import { about, type Facts, holds, priceText, quote, runOf } from "./facts.ts";

const chip = about(readState);

/** The rounds of a doubling, an addition and the whole multiplication. On one lane they count the products. */
function rounds(state: State, lanes = state.lanes) {
  const { steps } = runOf(state, state.method);
  const of = (system: CoordinateSystem) => {
    const { graphs, total } = timelineOf(system, lanes, steps);
    return { double: graphs.double.rounds, add: graphs.add.rounds, total };
  };
  return {
    hessian: of(systemOf(state.curve, state.method)),
    usual: of(systemOf(state.curve, state.method, state.against)),
  };
}

const fpga = [quote("11.8 ms", "hessian", "11.821 ms"), quote("17.7 ms", "hessian", "17.711 ms")];

export const laneFacts: Facts = [
  chip(hessianCurves.map, ({ curve: { n, h } }) => [`$${n * h} = ${h} \\cdot ${n}$`]),
  chip(hessianCurves.derivation, ({ curve: { field, parameters } }) => [
    `$2^{${field.kind === "binary" && field.m}}$`,
    quote("is the printed one", "hessian", `D = 0x${parameters.D?.toString(16).toUpperCase()}`),
  ]),
  chip(hessianCurves.oneLane, (state) => {
    const { hessian, usual } = rounds(state);
    return [
      `${hessian.double} products and an addition ${hessian.add}`,
      `have ${usual.double} and ${usual.add}`,
      `down to ${schedule(formulaOf(curve("P-256"), "mixedAdd"), 1).rounds.length} products`,
    ];
  }),
  chip(hessianCurves.threeLanes, (state) => {
    const { hessian, usual } = rounds(state);
    return [
      holds("none idle", rounds(state, 1).hessian.total === 3 * hessian.total),
      `${hessian.double} rounds and an addition ${hessian.add}`,
      `take ${usual.double} and ${usual.add}`,
      `${hessian.total} rounds against ${usual.total}`,
      ...fpga,
    ];
  }),
  chip(hessianCurves.jacobian, (state) => [
    `${rounds(state, 1).usual.double} against ${rounds(state, 1).hessian.double}`,
    `${rounds(state, 20).usual.double} rounds however many`,
  ]),
  chip(hessianCurves.sixLanes, (state) => {
    const { hessian } = rounds(state);
    return [
      `falls to ${hessian.add} rounds`,
      `stays at ${hessian.double}`,
      `from ${rounds(state, 3).hessian.total} rounds to ${hessian.total}`,
      holds("the fifth change nothing", rounds(state, 4).hessian.total === rounds(state, 5).hessian.total),
    ];
  }),
  chip(hessianCurves.scaling, (state) => [
    `${rounds(state, 1).hessian.total} rounds, then ${rounds(state, 3).hessian.total}`,
  ]),
  chip(hessianCurves.realSize, (state) => {
    const { hessian, usual } = rounds(state);
    return [
      `about ${(usual.total / hessian.total).toFixed(1)} times`,
      `$${hessian.double} + ${hessian.add}/2$ rounds against $${usual.double} + ${usual.add}/2$`,
      `${(17.711 / 11.821).toFixed(1)} times`,
      ...fpga,
      quote("77.2 ms", "hessian", "77.238 ms"),
    ];
  }),
  chip(hessianCurves.software, (state) => [
    `doubling is ${priceText(state.curve, "double")}, where a Jacobian one is ${priceText(curve("P-256"), "double")}`,
  ]),
];

import { curve, trace } from "scalarscope";
import { allPoints } from "scalarscope-inspect";
import { huffCurves } from "../../../../web/decks/content/topics/huffCurves.ts";
import { leakage } from "../../../../web/decks/content/topics/leakage.ts";
import { costText, modelPrices, weigh } from "../../../../web/model/cost.ts";
import { readState as readHuffState } from "../../../../web/views/huff/state.ts";
import { readState as readLeakState } from "../../../../web/views/leak/state.ts";
import { about, type Facts, holds, quote, runOf } from "./facts.ts";

const [huff, leak] = [about(readHuffState), about(readLeakState)];

/** How many keys make the same operations as `k`, by running all that are up to a bit longer. */
function lookAlikes(k: bigint, method: string): number {
  const { G } = curve("tiny-DIK3-1009");
  const seen = (key: bigint) =>
    trace(G, key, { method })
      .steps.map(({ kind }) => kind.replace("subtract", "add"))
      .join();
  const target = seen(k);
  return Array.from({ length: 2 ** (k.toString(2).length + 1) }, (_, key) => seen(BigInt(key))).filter(
    (other) => other === target,
  ).length;
}

const B233 = curve("B-233");
const perBit = (method: string) => costText(trace(B233.G, 1n, { method }).counts.main);
const bill = (method: string) => weigh(trace(B233.G, B233.n / 7n, { method }).counts.total, modelPrices(B233.field));
const gain = quote("up to 7.4%", "huff", "up to 7.4% faster");

export const ladderFacts: Facts = [
  leak(leakage.puzzle, ({ k }) => [`It is ${k.toString(2)}`]),
  leak(leakage.answer, ({ k }) => [holds("the whole key", lookAlikes(k, "binary") === 1)]),
  leak(leakage.naf, ({ k }) => [`Only ${lookAlikes(k, "naf")} keys fit`]),
  leak(leakage.even, ({ k }) => [`All ${lookAlikes(k, "ladder")} keys`]),
  huff(leakage.ladder, ({ k }) => {
    const bits = k.toString(2);
    const prefixes = [...bits].map((_, index) => Number.parseInt(bits.slice(0, index + 1), 2));
    return [`$${k} = ${bits}_2$`, prefixes.join(", "), holds("cheaper than NAF", bill("ladder") < bill("naf"))];
  }),

  huff(huffCurves.twin, (state) => [`the same ${allPoints(state.curve).length} points`]),
  huff(huffCurves.rungs, () => [`cost ${perBit("huff-ladder")} a bit`, quote("(1 + w)^4", "huff", "(1+w1)4")]),
  huff(huffCurves.trip, () => [
    gain,
    holds("a squaring ahead", perBit("huff-ladder") === perBit("ladder").replace("4S", "5S")),
  ]),
  huff(huffCurves.realSize, (state) => {
    const { main, total } = runOf(state, "huff-ladder").counts;
    const prices = modelPrices(state.curve.field);
    return [
      `${main.double} rungs`,
      holds("over ninety-five per cent", weigh(main, prices) > 0.95 * weigh(total, prices)),
    ];
  }),
  huff(huffCurves.worth, () => [
    `baseline is ${perBit("ladder-baseline")}, and Huff’s ${perBit("huff-ladder")}`,
    `alike, the baseline is ${perBit("ladder")}`,
    gain,
  ]),
  huff(huffCurves.timed, () => [
    holds(
      "the prepared ladder first, Huff’s second and the paper’s baseline third",
      bill("ladder") < bill("huff-ladder") && bill("huff-ladder") < bill("ladder-baseline"),
    ),
  ]),
];

import { type Curve, curve, defineCurve, trace } from "scalarscope";
import { fieldCounts, formulaOf, schedule } from "scalarscope-inspect";
import { costText } from "../../../model/cost.ts";
import { attempt } from "../../../model/query.ts";
import { at, hex, near, percent, present, same } from "../checks.ts";
import type { Claim, Paper } from "../claim.ts";
import { EXAMPLE } from "./example.ts";
import { MISPRINTS } from "./misprints.ts";

const LANES = 3;

type Operation = "double" | "add" | "mixedAdd";
const roundsOf = (E: Curve, name: Operation, lanes: number): number =>
  schedule(formulaOf(E, name), lanes).rounds.length;

const CURVE: Claim = {
  id: "hessian-example",
  source: "Section 3.1",
  statement:
    "The example curve over GF(2¹⁹¹) has 6q points, its Hessian form has the printed D, and the printed point on it has order q.",
  basis: "exact",
  compute() {
    const { poly, b, order, x3, y3, D, point } = EXAMPLE;
    const q = order / 6n;
    // Built from the printed numbers alone. It is refused unless q is prime and 6q is the group's order.
    const defined = attempt(() => defineCurve({ model: "binary", poly, a: 1n, b, G: [x3, y3], n: q, h: 6n }));
    const H = defined.value?.hessian;
    const P = attempt(() => H?.point(...point)).value;
    return {
      checks: [
        same(at("Points"), "6q, q prime", defined.problem ?? "6q, q prime"),
        same(at("D"), hex(D), H ? hex(present(H.parameters.D)) : "no Hessian form"),
        same(at("Order of the point"), "q", P && !P.isIdentity && P.multiplyUnsafe(q).isIdentity ? "q" : "not q"),
      ],
      why: "The core is given b and the order, which it verifies. It finds a point of order 3 by itself, and derives D from that.",
    };
  },
};

const SCHEDULES: Claim = {
  id: "hessian-schedules",
  source: "Section 4",
  statement: "On three multipliers, a Hessian addition takes four rounds and a doubling three, with none idle.",
  basis: "exact",
  compute() {
    const H = curve("Hessian-191");
    const cost = (name: Operation) => costText(fieldCounts(formulaOf(H, name)));
    const products = (E: Curve, name: Operation) => `${roundsOf(E, name, 1)} products`;
    const standard = (label: string, E: Curve, add: number, double: number) => [
      same(at(label, "Addition"), `${add} products`, products(E, "mixedAdd")),
      same(at(label, "Doubling"), `${double} products`, products(E, "double")),
    ];
    return {
      checks: [
        same(at("Hessian", "Addition"), "12M", cost("add")),
        same(at("Hessian", "Doubling"), "6M + 3S", cost("double")),
        same(at("Its rounds", "Addition"), "4", String(roundsOf(H, "add", LANES))),
        same(at("Its rounds", "Doubling"), "3", String(roundsOf(H, "double", LANES))),
        ...standard("Jacobian", curve("P-256"), 8 + 3, 4 + 4),
        ...standard("López-Dahab", H.weierstrass, 9 + 4, 4 + 5),
      ],
      why: "The core records each formula as a graph, and a search finds its shortest schedule. A squaring counts as a product.",
    };
  },
};

/** Milliseconds on the FPGA. */
const FPGA = { sequential: 77.238, parallel: 17.711, hessian: 11.821 };

const GAIN: Claim = {
  id: "hessian-fpga",
  source: "FPGA",
  statement: "A multiplication takes 77.2 ms in standard form, 17.7 ms in parallel, and 11.8 ms in Hessian form.",
  basis: "model",
  compute() {
    const H = curve("Hessian-191");
    // 191 bits, half of them ones, as in the mean.
    const k = 2n ** 192n / 3n;
    const rounds = (E: Curve, lanes: number) => {
      const { double, add } = trace(E.G, k, { method: "binary-rtl" }).counts.main;
      return double * roundsOf(E, "double", lanes) + add * roundsOf(E, "add", lanes);
    };
    const model = {
      sequential: rounds(H.weierstrass, 1),
      parallel: rounds(H.weierstrass, LANES),
      hessian: rounds(H, LANES),
    };
    const gain = (row: string, slow: keyof typeof FPGA, fast: keyof typeof FPGA) =>
      near(at(row, "", `${model[slow]} and ${model[fast]} rounds`), FPGA[slow] / FPGA[fast], model[slow] / model[fast]);
    return {
      checks: [
        gain("Parallel over Hessian", "parallel", "hessian"),
        gain("Sequential over parallel", "sequential", "parallel"),
        gain("Sequential over Hessian", "sequential", "hessian"),
      ],
      why:
        `A model, not a timing: rounds of products on ${LANES} multipliers, which can gain a factor of ${LANES} at most, so the FPGA gains from more than that. ` +
        `The Hessian form changes the time by ${percent(FPGA.hessian / FPGA.parallel - 1)} on the FPGA, which the paper calls about 40%, and by ${percent(model.hessian / model.parallel - 1)} in the model.`,
    };
  },
};

export const HESSIAN: Paper = {
  id: "hessian",
  name: "Hessian form",
  authors: "Smart",
  title: "The Hessian Form of an Elliptic Curve",
  idea: "Three products at once",
  setting:
    "The paper timed right-to-left double-and-add on a Xilinx 4000XL FPGA. Nothing here runs products in parallel, " +
    "so its times stand beside a model: the core’s formulas, packed into rounds, with additions free.",
  claims: [CURVE, SCHEDULES, GAIN, ...MISPRINTS],
  heats: [],
};

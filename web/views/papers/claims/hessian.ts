// Smart: the example curve, the schedules on three multipliers, a model of the FPGA, and the misprints.
import { type Curve, curve, defineCurve, trace } from "scalarscope";
import { arithmeticOf, fieldCounts, formulaOf, hessianDerivation, schedule } from "scalarscope-inspect";
import { costText } from "../../../model/cost.ts";
import { attempt } from "../../../model/query.ts";
import { at, gives, hex, misprintChecks, near, percent, present, same } from "../checks.ts";
import type { Claim, Paper } from "../claim.ts";

/** The example of Section 3.1 as printed. */
const EXAMPLE = {
  poly: (1n << 191n) | (1n << 9n) | 1n,
  b: 0x4de3965e00f2a1c6c9750156a6fefbe5eef780bf3ef20e48n,
  order: 3138550867693340381917894711648254768837315541933943803842n,
  x3: 0x4763cfbc4340674b749e57887850e92c9b6bedf58eedc3bfn,
  y3: 0x14a96a1e53dcc3e73cfb22b80e8658ce0d6d8e82ed2aec7dn,
  D: 0x16a4c7c2030fad1380abf8c2d47dc3e0c20af62f6edd06a7n,
  point: [
    0x52fd0ce78d0651b4f66d2f4e12e170ca3e429f6a06433b22n,
    0x1beca50368403f3d13173968082b035397c77830a9d90e5dn,
    0x2b08f7c0ccac86151aa6fecabdd2d052bd60924f28a6a78en,
  ],
} as const;

const MULTIPLIERS = 3;

type Operation = "double" | "add" | "mixedAdd";
const roundsOf = (E: Curve, name: Operation, multipliers: number): number =>
  schedule(formulaOf(E, name), multipliers).rounds.length;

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
        same(at("Its rounds", "Addition"), "4", String(roundsOf(H, "add", MULTIPLIERS))),
        same(at("Its rounds", "Doubling"), "3", String(roundsOf(H, "double", MULTIPLIERS))),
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
    const rounds = (E: Curve, multipliers: number) => {
      const { double, add } = trace(E.G, k, { method: "binary-rtl" }).counts.main;
      return double * roundsOf(E, "double", multipliers) + add * roundsOf(E, "add", multipliers);
    };
    const model = {
      sequential: rounds(H.weierstrass, 1),
      parallel: rounds(H.weierstrass, MULTIPLIERS),
      hessian: rounds(H, MULTIPLIERS),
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
        `A model, not a timing: rounds of products on ${MULTIPLIERS} multipliers, which can gain a factor of ${MULTIPLIERS} at most, so the FPGA gains from more than that. ` +
        `The Hessian form changes the time by ${percent(FPGA.hessian / FPGA.parallel - 1)} on the FPGA, which the paper calls about 40%, and by ${percent(model.hessian / model.parallel - 1)} in the model.`,
    };
  },
};

const MISPRINTS: readonly Claim[] = [
  {
    id: "hessian-order",
    source: "Point of order 3",
    statement: "Section 3.1’s point (x₃, y₃) has order 3, and leads to the printed D.",
    basis: "misprint",
    compute() {
      const E = curve("Hessian-191").weierstrass;
      const { add, mul, sqr, div, pow } = arithmeticOf(E.field);
      // Section 3 in characteristic two, where 3 = 27 = 1, with a1 = 1 and a3 = x3.
      function constantFrom(a3: bigint): bigint {
        const delta = add(1n, a3);
        const mu = add(pow(mul(sqr(delta), add(a3, delta)), (2n ** 192n - 1n) / 3n), delta);
        return div(add(mu, delta), mu);
      }
      const points = { "As printed": E.point(EXAMPLE.x3, EXAMPLE.y3), Corrected: hessianDerivation(E).order3 };
      return {
        checks: Object.entries(points).flatMap(([row, P]) => [
          gives(at(row, "x of 3P"), hex(P.multiplyUnsafe(3).x), hex(null)),
          gives(at(row, "D"), hex(constantFrom(present(P.x))), hex(EXAMPLE.D)),
        ]),
        why: `The printed point has order q. The one that gives the printed D has x₃ = ${hex(points.Corrected.x)}.`,
      };
    },
  },
  {
    id: "hessian-map",
    source: "The map",
    statement: "Section 3’s change of variables applies to every curve with a point of order 3, if q ≡ 2 mod 3.",
    basis: "misprint",
    compute() {
      // Y² + 27Y = X³, and a point of it.
      const [p, a3, X, Y] = [107n, 27n, 5n, 19n];
      const { add, sub, mul, sqr, div, pow } = arithmeticOf({ kind: "prime", p });
      const minus = (value: bigint) => sub(0n, value);
      const delta = minus(mul(27n, a3));
      const cube = minus(mul(sqr(delta), add(mul(27n, a3), delta)));
      const mu = div(add(pow(cube, (2n * p - 1n) / 3n), delta), 3n);
      const D = div(mul(3n, sub(mu, delta)), mu);

      const lands = "a point of the Hessian curve";
      const printed = sub(mul(3n, mu), delta) === 0n ? "a division by zero" : lands;
      const [x, y, z] = [add(mul(add(D, 3n), X), Y, a3), minus(add(mul(3n, X), Y)), minus(add(mul(3n, X), a3))];
      const image = attempt(() => defineCurve({ model: "hessian", p, D }).point(x, y, z));
      return {
        checks: misprintChecks(printed, image.problem ?? lands, lands),
        why:
          `When a₁ = 0 its divisor 3μ − δ is zero. The map ((D + 3)X + Y + a₃ : −3X − Y : −3X − a₃), for a₁ = D + 6 and a₃ = D² + 3D + 9, has none. ` +
          `Shown: (${X}, ${Y}) on Y² + ${a3}Y = X³ modulo ${p}, which goes to (${x} : ${y} : ${z}).`,
      };
    },
  },
];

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
  benchmarks: [],
};

// Gsenger and Hanser: the parameters, the costs and the timings. The misprints are in huffMisprints.ts.
import { curve } from "scalarscope";
import { fieldCounts, formulaOf, huffStages } from "scalarscope-inspect";
import { costText } from "../../../model/cost.ts";
import { type CurveBenchmark, type Timings, withTable } from "../benchmarks.ts";
import { at, gainsFinding, hex, present, rangeText, ratioOf, same, samePrice, sameWinner } from "../checks.ts";
import type { Claim, Paper } from "../claim.ts";
import { MISPRINTS } from "./huffMisprints.ts";

/** The Huff models of Tables 1 and 2, as printed. Every row also has a = 1. */
const MODELS = {
  "B-163": { f: 0x6n, b: 0x253f3c45a6d779b47e63758c35336f0679b42f4c0n },
  "K-163": { f: 0x6n, b: 0x20000000000000000000000000000000000000033n },
  "B-233": { f: 0x3n, b: 0x115b7c737bec7a5cc19212911c2bd03cadb9a29ddf9b1dc64b8b3550fb3n },
  "K-233": { f: 0x2n, b: 0x1e5ff5c884156aaebbd38370425882dff04f04ba05a7f4074082385c149n },
  "B-283": { f: 0x3n, b: 0x6a263cdd28c309d3d3068046747abe51375b0d763dccc64868251918d59c21842dd4fe1n },
  "K-283": { f: 0x2n, b: 0x7a0fa1ffdaf44208a4efb593c405714e0fbc4423dd0db5738489cb583073c2cae153d0dn },
  "B-409": {
    f: 0x9n,
    b: 0x3f2918c0e689aca093d4cf5a389aeda96eb5cdcb930617991d09111a3f91dc7283123ef8ab912744e193c34c9bd3cd532e17b7n,
  },
  "K-409": {
    f: 0x2n,
    b: 0x846538361ed11b7c42b9e302169a3ea16009df82f80a155d5639d78d4ba8dd02284110d6b3fbc05dda9c0ed1c0d6316c72d676n,
  },
  "B-571": {
    f: 0xfn,
    b: 0x3c0904534c17c94a947b971ee5e6a3f3fb917dd3b57d7ad1f6ea35ec2593bae024934b8efe08d2a5bb97c4286665408d50f80cafc8dfbee0011c03e785fe39c94c977d5e3a7f065n,
  },
  "K-571": {
    f: 0x2n,
    b: 0x6a28a2cf6fb77a9485f438a79f8832d86c465b689fd80b3d9c4b1ef40380b5d92f85044e450336618a69b209eb37ecdd23da7bf7ee9e0fc1e98248edb0dc92f3510027be50cd2bbn,
  },
};

/** The parameter s of each, as printed. */
const PRINTED_S: Readonly<Record<string, bigint>> = {
  "B-163": 0x4058c6f9ae170f30f3ec9def6b2ddf2a28f0c0872n,
  "K-163": 0x4058c6f9ae170f30f3ec9def6b2ddf2a28f0c0872n,
  "B-233": 0xe7b4bcdb4af3163783507af91971d49927298e32e548d55b3a0b602a42n,
  "K-233": 0xb1ce7164613a37fed984a32b18d265ada947ed207757d373d4e139835an,
  "B-283": 0x21b24c4336e195a894fc9021fabac4e6988ff780c29522af3261508befb321108eda3fan,
  "K-283": 0x387fd1da986a7fa48458bf27d26d9162d60c2f7f6e3da61f30d215c6b193e73f223326en,
  "B-409": 0x106176448c66d8e7d0ddc074d76277a7ac8093ee53499d108099266d982c68dae5cb61d5054b30ecfce3c3beebc8cbecb904fd0n,
  "K-409": 0x15dedff38eafec7e43a277eea795fbb1d52e6075a8bfe6a275be0dcbaf6b781f8c9d37e4f414e8de3634d946434d9b6a6d62e20n,
  "B-571":
    0x12007d9377488ff6122ccce941d1cef856279188c8e82a6696a918b2fccd78353385beb5e972f83d491d22db627117ab1580dabd23c6e8adeb99d3bdbc95d6fb645833ba6b4f182n,
  "K-571":
    0x2780c6d786569591600518d211a5d6fbd900d9b44a1e4e65016d2331dd243a6b31db129832a46326c7e3fd9b43f900ee58ed165e550a3cc3a41fb88b001fa79f398351bb7c35dean,
};

const DERIVED: Claim = {
  id: "huff-parameters",
  source: "Tables 1–2",
  statement: "The parameters a, b, f and s of a Huff model for each of the ten binary NIST curves.",
  basis: "exact",
  compute: () => ({
    checks: Object.entries(MODELS).flatMap(([name, row]) => {
      const printed = { a: 1n, ...row, s: present(PRINTED_S[name]) };
      const { parameters } = present(curve(name).huff);
      const keys = ["a", "b", "f", "s"] as const;
      return keys.map((key) => same(at(name, key), hex(printed[key]), hex(present(parameters[key]))));
    }),
    why:
      "The core derives them by Section 4.1, with a = 1 and the least f that works. Either root of the quadratic " +
      "would do; on B-233 it is told to take the paper’s.",
  }),
};

const COSTS: Claim = {
  id: "huff-costs",
  source: "Costs",
  statement: "For each bit, WZ coordinates trade one multiplication M for one by a constant, m, and a squaring S.",
  basis: "exact",
  compute() {
    const E = curve("B-233");
    const step = (method: string) => {
      const nodes = (["double", "add"] as const).flatMap((name) => formulaOf(E, name, method).nodes);
      return costText(fieldCounts({ nodes, outputs: [] }));
    };
    return {
      checks: [
        same(at("XZ, a bit"), "5M + 1m + 4S", step("ladder-baseline")),
        same(at("WZ, a bit"), "4M + 2m + 5S", step("huff-ladder")),
        same(at("Into WZ"), "2M + 4m", costText(fieldCounts(huffStages(E.G).printedShortcut))),
      ],
      why: `Counted by running the formulas. But one M of XZ is by x(P), which is just as constant: prepared alike, XZ takes ${step("ladder")}.`,
    };
  },
};

/** Table 3 in milliseconds, and Table 4 in multiplications. */
const PRINTED = [
  { curve: "B-163", XZ: 0.709, WZ: 0.692, fixed: 0.662, S: 0.094, m: 0.369 },
  { curve: "B-233", XZ: 1.315, WZ: 1.251, fixed: 1.224, S: 0.08, m: 0.411 },
  { curve: "B-283", XZ: 1.896, WZ: 1.826, fixed: 1.778, S: 0.077, m: 0.387 },
  { curve: "B-409", XZ: 4.203, WZ: 4.04, fixed: 3.928, S: 0.061, m: 0.418 },
  { curve: "B-571", XZ: 8.403, WZ: 8.143, fixed: 8.039, S: 0.055, m: 0.43 },
];

const BENCHMARKS: readonly CurveBenchmark[] = PRINTED.map(({ curve }) => ({
  curve,
  groups: (P) => [
    ["ladder-baseline", "ladder", "huff-ladder"].flatMap((method) => [
      [method, (k) => P.multiplyUnsafe(k, { method })],
      withTable(`${method}, fixed`, P, { method }),
    ]),
  ],
  field: ["M", "m", "S"],
}));

/** The Huff ladder against an XZ ladder, for any point and for a fixed one. */
function against(rival: string, timings: Timings, cause: string) {
  const checks = (["WZ", "fixed"] as const).flatMap((key) =>
    PRINTED.map(({ curve, ...printed }) => {
      const [column, suffix] = key === "WZ" ? ["any P", ""] : ["fixed P", ", fixed"];
      const [XZ, WZ] = [rival, "huff-ladder"].map((method) => timings[curve]?.[method + suffix]);
      return sameWinner(at(curve, column), printed.XZ / printed[key], XZ, WZ);
    }),
  );
  return gainsFinding(checks, cause);
}

/** M − m − S on this machine, as a clause. */
function savingText(timings: Timings): string {
  const savings = PRINTED.map(({ curve }) => {
    const [m, S] = ["m", "S"].map((operation) => ratioOf(timings[curve]?.[operation], timings[curve]?.M));
    return m === undefined || S === undefined ? undefined : 1 - m - S;
  });
  const range = rangeText(savings, (saving) => `${saving.toFixed(2).replace("-", "−")}M`);
  return range && `, and ${range} here`;
}

const TIMED: readonly Claim[] = [
  {
    id: "huff-3",
    source: "Table 3",
    statement: "The Huff ladder is up to 7.4% faster than the paper’s XZ ladder.",
    basis: "timed",
    judge: (timings) =>
      against(
        "ladder-baseline",
        timings,
        `Each bit saves M − m − S, which is up to 0.54M in the paper${savingText(timings)}. ` +
          "A point that is not fixed also pays for preparing its constant.",
      ),
  },
  {
    id: "huff-3-prepared",
    source: "Table 3, like for like",
    statement: "The same gain, tested against an XZ ladder that is equally prepared, which the paper does not time.",
    basis: "timed",
    judge: (timings) =>
      against(
        "ladder",
        timings,
        "Prepared alike, XZ does the same products as WZ and one squaring fewer for each bit.",
      ),
  },
  {
    id: "huff-4",
    source: "Table 4",
    statement: "A squaring costs under a tenth of a multiplication, and a product by a prepared constant about 0.4.",
    basis: "timed",
    judge: (timings) => ({
      checks: (["S", "m"] as const).flatMap((key) =>
        PRINTED.map(({ curve, ...printed }) =>
          samePrice(at(curve, `${key}/M`), printed[key], timings[curve]?.[key], timings[curve]?.M),
        ),
      ),
      why: "These ratios belong to an implementation: the paper’s is Java on 64-bit words, and ours is WebAssembly SIMD.",
    }),
  },
];

export const HUFF: Paper = {
  id: "huff",
  name: "Huff curves",
  authors: "Gsenger and Hanser",
  title: "Improving the Efficiency of Elliptic Curve Scalar Multiplication Using Binary Huff Curves",
  idea: "A ladder in other coordinates",
  setting:
    "The paper timed Java on a Core i5-2540M. As there, a time includes the conversions and the recovery of y; ours " +
    "also includes the final inversion. We time two XZ ladders: the paper’s baseline, and one that prepares x(P) " +
    "as the WZ ladder prepares its constant.",
  claims: [DERIVED, COSTS, ...TIMED, ...MISPRINTS],
  benchmarks: BENCHMARKS,
};

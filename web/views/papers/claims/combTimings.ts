// Tables 1 and 2 of Hanser and Wagner, and the same comparisons timed here.
import { type CurveBenchmark, withTable } from "../benchmarks.ts";
import { at, gainRange, gainsFinding, samePrice, sameWinner } from "../checks.ts";
import type { Claim, Wording } from "../claim.ts";

const WINDOWS = [6, 7, 8, 9];

/** Table 1, in multiplications. */
export const PRICES = [
  { curve: "K-163", S: 0.094, m: 0.643 },
  { curve: "K-233", S: 0.08, m: 0.717 },
  { curve: "K-283", S: 0.077, m: 0.761 },
  { curve: "K-409", S: 0.061, m: 0.829 },
  { curve: "K-571", S: 0.055, m: 0.939 },
];

/** Table 2, in microseconds: a time for each window. */
const TIMES: Readonly<Record<"comb" | "tauComb" | "wtnaf", Readonly<Record<string, readonly number[]>>>> = {
  comb: {
    "K-163": [276.5, 237.03, 211.65, 192.83],
    "K-233": [511.96, 455.76, 383.59, 343.87],
    "K-283": [738.62, 653.78, 582.79, 508.49],
    "K-409": [1581.53, 1383.75, 1203.6, 1060.99],
    "K-571": [3026.8, 2627.0, 2336.93, 2048.58],
  },
  tauComb: {
    "K-163": [209.06, 196.51, 168.13, 152.97],
    "K-233": [398.87, 341.16, 299.29, 266.21],
    "K-283": [544.43, 489.27, 430.37, 393.47],
    "K-409": [1113.97, 1024.39, 889.96, 807.13],
    "K-571": [2135.81, 1903.24, 1675.88, 1581.32],
  },
  wtnaf: {
    "K-163": [241.77, 208.73, 194.55, 187.38],
    "K-233": [405.49, 386.22, 356.87, 332.61],
    "K-283": [583.54, 527.23, 509.92, 448.91],
    "K-409": [1284.27, 1110.81, 1077.14, 938.07],
    "K-571": [2280.14, 2061.8, 1865.8, 1816.99],
  },
};

const TIMED_WINDOWS = { comb: WINDOWS, "tau-comb": WINDOWS, wtnaf: WINDOWS, "tau-comb2": [5, ...WINDOWS] };

export const BENCHMARKS: readonly CurveBenchmark[] = PRICES.map(({ curve }) => ({
  curve,
  groups: (P) => [
    Object.entries(TIMED_WINDOWS).flatMap(([method, windows]) =>
      windows.map((w) => withTable(`${method} ${w}`, P, { method, w })),
    ),
  ],
  field: ["M", "S", "mulPair"],
}));

/** A claim's words, with what decides its comparison. */
type ExplainedWording = Wording & { readonly cause: string };

/** The τ-comb at each w against a rival whose window is `wider`, wherever Table 2 has both. */
const against = (rival: "comb" | "wtnaf", wider: number, { cause, ...wording }: ExplainedWording): Claim => ({
  ...wording,
  basis: "timed",
  judge(timings) {
    const checks = WINDOWS.slice(0, WINDOWS.length - wider).flatMap((w, index) =>
      PRICES.map(({ curve }) => {
        const ratio = (TIMES[rival][curve]?.[index + wider] ?? 0) / (TIMES.tauComb[curve]?.[index] ?? 0);
        const here = timings[curve];
        return sameWinner(at(curve, `w = ${w}`), ratio, here?.[`${rival} ${w + wider}`], here?.[`tau-comb ${w}`]);
      }),
    );
    return gainsFinding(checks, cause);
  },
});

/** One table against two that are `narrower`. The paper prints no time for two, only that they gain nothing. */
const secondTable = (narrower: number, { cause, ...wording }: ExplainedWording): Claim => ({
  ...wording,
  basis: "timed",
  judge(timings) {
    const checks = WINDOWS.flatMap((w) =>
      PRICES.map(({ curve }) => {
        const [two, one] = [timings[curve]?.[`tau-comb2 ${w - narrower}`], timings[curve]?.[`tau-comb ${w}`]];
        return sameWinner(at(curve, `w = ${w}`), Number.POSITIVE_INFINITY, two, one);
      }),
    );
    const range = gainRange(checks, "ours");
    return {
      checks: checks.map(({ gain, ...check }) => ({ ...check, printed: "no gain" })),
      why: `${range && `With two tables the time changes by ${range}. `}${cause}`,
    };
  },
});

export const TIMED: readonly Claim[] = [
  {
    id: "comb-1",
    source: "Table 1",
    statement:
      "A squaring costs under a tenth of a multiplication, and a product that reuses a lookup table 0.64 to 0.94.",
    basis: "timed",
    judge: (timings) => ({
      checks: (["S", "m"] as const).flatMap((key) =>
        PRICES.map(({ curve, ...printed }) => {
          const { M, S, mulPair } = timings[curve] ?? {};
          const [times, less] = key === "S" ? [S, 0] : [mulPair, 1];
          return samePrice(at(curve, `${key}/M`), printed[key], times, M, less);
        }),
      ),
      why: "These ratios belong to an implementation. Our m is what a second product adds when two share a factor.",
    }),
  },
  against("comb", 0, {
    id: "comb-2",
    source: "Table 2, comb",
    statement: "The τ-comb is up to 42% faster than the ordinary comb.",
    cause: "Each column saves a doubling’s 3M + 2S, and the scalar must first be reduced and expanded in base τ.",
  }),
  against("wtnaf", 0, {
    id: "comb-2-window",
    source: "Table 2, w-τNAF",
    statement: "At the same w, the τ-comb is up to 25% faster than the window τNAF.",
    cause:
      "The comb does a few more additions and 1/w of the Frobenius maps, so its lead grows with the price of a squaring.",
  }),
  against("wtnaf", 2, {
    id: "comb-2-memory",
    source: "Table 2, equal memory",
    statement:
      "Read at equal memory, a comb of width w against a τNAF of width w + 2, Table 2 has the window τNAF ahead.",
    cause: "The paper does not draw this comparison. The τNAF saves additions and the comb saves squarings.",
  }),
  secondTable(0, {
    id: "comb-second",
    source: "Two tables, equal w",
    statement: "At the same w, a second table gives the τ-comb no advantage.",
    cause: "It halves the Frobenius maps, 3S each, for twice the memory.",
  }),
  secondTable(1, {
    id: "comb-second-memory",
    source: "Two tables, equal memory",
    statement: "In the same memory, two tables of width w − 1 give no advantage over one of width w.",
    cause: "The narrower comb has more columns, and each is an addition.",
  }),
];

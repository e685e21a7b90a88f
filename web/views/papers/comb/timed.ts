import { at, gainsText, percent, rangeText, samePrice, sameWinner } from "../checks.ts";
import type { Check, Claim } from "../claim.ts";
import type { Heat, Timings } from "../heat.ts";
import { PRINTED, WINDOWS } from "./tables.ts";

const TIMED_WINDOWS = { comb: WINDOWS, "tau-comb": WINDOWS, wtnaf: WINDOWS, "tau-comb2": [5, ...WINDOWS] };

export const HEATS: readonly Heat[] = PRINTED.map(({ curve }) => ({
  curve,
  groups: (P) => [
    Object.fromEntries(
      Object.entries(TIMED_WINDOWS).flatMap(([method, windows]) =>
        windows.map((w) => {
          const table = P.precompute({ method, w });
          return [`${method} ${w}`, (k: bigint) => table.multiplyUnsafe(k)];
        }),
      ),
    ),
  ],
  field: ["M", "S", "mulPair"],
}));

/** The τ-comb at each w against a rival whose window is `wider`, wherever Table 2 has both. */
const against = (rival: "comb" | "wtnaf", wider: number, timings: Timings): Check[] =>
  WINDOWS.slice(0, WINDOWS.length - wider).flatMap((w, index) =>
    PRINTED.map(({ curve, times }) => {
      const ratio = (times[rival][index + wider] ?? 0) / (times["tau-comb"][index] ?? 0);
      const heat = timings[curve];
      return sameWinner(at(curve, `w = ${w}`), ratio, heat?.[`${rival} ${w + wider}`], heat?.[`tau-comb ${w}`]);
    }),
  );

/** The paper prints no time for two tables, only that they are not the faster. */
function secondTable(narrower: number, timings: Timings, cause: string) {
  const judged = WINDOWS.flatMap((w) =>
    PRINTED.map(({ curve }) => {
      const heat = timings[curve];
      const [two, one] = [heat?.[`tau-comb2 ${w - narrower}`], heat?.[`tau-comb ${w}`]];
      return sameWinner(at(curve, `w = ${w}`), Number.POSITIVE_INFINITY, two, one);
    }),
  );
  const range = rangeText(
    judged.map(({ gain }) => gain?.ours),
    percent,
  );
  return {
    checks: judged.map(({ gain, ...check }) => ({ ...check, printed: "no gain" })),
    why: `${range && `With two tables the time changes by ${range}. `}${cause}`,
  };
}

const timed = (
  id: string,
  source: string,
  statement: string,
  checksOf: (timings: Timings) => Check[],
  cause: string,
): Claim => ({
  id,
  source,
  statement,
  basis: "timed",
  judge(timings) {
    const checks = checksOf(timings);
    return { checks, why: `${gainsText(checks)} ${cause}` };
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
        PRINTED.map(({ curve, ...printed }) => {
          const heat = timings[curve];
          const [times, less] = key === "S" ? [heat?.S, 0] : [heat?.mulPair, 1];
          return samePrice(at(curve, `${key}/M`), printed[key], times, heat?.M, less);
        }),
      ),
      why: "These ratios belong to an implementation. Our m is what a second product adds when two share a factor.",
    }),
  },
  timed(
    "comb-2",
    "Table 2, comb",
    "The τ-comb is up to 42% faster than the ordinary comb.",
    (timings) => against("comb", 0, timings),
    "Each column saves a doubling’s 3M + 2S, and the scalar must first be reduced and expanded in base τ.",
  ),
  timed(
    "comb-2-window",
    "Table 2, w-τNAF",
    "At the same w, the τ-comb is up to 25% faster than the window τNAF.",
    (timings) => against("wtnaf", 0, timings),
    "The comb does a few more additions and 1/w of the Frobenius maps, so its lead grows with the price of a squaring.",
  ),
  timed(
    "comb-2-memory",
    "Table 2, equal memory",
    "Read at equal memory, a comb of width w against a τNAF of width w + 2, Table 2 has the window τNAF ahead.",
    (timings) => against("wtnaf", 2, timings),
    "The paper does not draw this comparison. The τNAF saves additions and the comb saves squarings.",
  ),
  {
    id: "comb-second",
    source: "Two tables, equal w",
    statement: "At the same w, a second table gives the τ-comb no advantage.",
    basis: "timed",
    judge: (timings) => secondTable(0, timings, "It halves the Frobenius maps, 3S each, for twice the memory."),
  },
  {
    id: "comb-second-memory",
    source: "Two tables, equal memory",
    statement: "In the same memory, two tables of width w − 1 give no advantage over one of width w.",
    basis: "timed",
    judge: (timings) => secondTable(1, timings, "The narrower comb has more columns, and each is an addition."),
  },
];

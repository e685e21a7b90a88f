import { at, gainsText, rangeText, ratioOf, samePrice, sameWinner } from "../checks.ts";
import type { Claim } from "../claim.ts";
import type { Heat, Timings } from "../heat.ts";

/** Table 3 in milliseconds, and Table 4 in multiplications. */
const PRINTED = [
  { curve: "B-163", XZ: 0.709, WZ: 0.692, fixed: 0.662, S: 0.094, m: 0.369 },
  { curve: "B-233", XZ: 1.315, WZ: 1.251, fixed: 1.224, S: 0.08, m: 0.411 },
  { curve: "B-283", XZ: 1.896, WZ: 1.826, fixed: 1.778, S: 0.077, m: 0.387 },
  { curve: "B-409", XZ: 4.203, WZ: 4.04, fixed: 3.928, S: 0.061, m: 0.418 },
  { curve: "B-571", XZ: 8.403, WZ: 8.143, fixed: 8.039, S: 0.055, m: 0.43 },
];

export const HEATS: readonly Heat[] = PRINTED.map(({ curve }) => ({
  curve,
  groups: (P) => [
    Object.fromEntries(
      ["ladder-baseline", "ladder", "huff-ladder"].flatMap((method) => {
        const table = P.precompute({ method });
        return [
          [method, (k: bigint) => P.multiplyUnsafe(k, { method })],
          [`${method}, fixed`, (k: bigint) => table.multiplyUnsafe(k)],
        ];
      }),
    ),
  ],
  field: ["M", "m", "S"],
}));

const against = (rival: string, timings: Timings) =>
  (["WZ", "fixed"] as const).flatMap((key) =>
    PRINTED.map((printed) => {
      const heat = timings[printed.curve];
      const [column, suffix] = key === "WZ" ? ["any P", ""] : ["fixed P", ", fixed"];
      const place = at(printed.curve, column);
      return sameWinner(place, printed.XZ / printed[key], heat?.[rival + suffix], heat?.[`huff-ladder${suffix}`]);
    }),
  );

/** M − m − S on this machine, as a clause. */
function savingText(timings: Timings): string {
  const savings = PRINTED.map(({ curve }) => {
    const [m, S] = ["m", "S"].map((operation) => ratioOf(timings[curve]?.[operation], timings[curve]?.M));
    return m === undefined || S === undefined ? undefined : 1 - m - S;
  });
  const range = rangeText(savings, (saving) => `${saving.toFixed(2).replace("-", "−")}M`);
  return range && `, and ${range} here`;
}

export const TIMED: readonly Claim[] = [
  {
    id: "huff-3",
    source: "Table 3",
    statement: "The Huff ladder is up to 7.4% faster than the paper’s XZ ladder.",
    basis: "timed",
    judge(timings) {
      const checks = against("ladder-baseline", timings);
      const cause = `Each bit saves M − m − S, which is up to 0.54M in the paper${savingText(timings)}.`;
      return {
        checks,
        why: `${gainsText(checks)} ${cause} A point that is not fixed also pays for preparing its constant.`,
      };
    },
  },
  {
    id: "huff-3-prepared",
    source: "Table 3, like for like",
    statement: "The same gain, tested against an XZ ladder that is equally prepared, which the paper does not time.",
    basis: "timed",
    judge(timings) {
      const checks = against("ladder", timings);
      const cause = "Prepared alike, XZ does the same products as WZ and one squaring fewer for each bit.";
      return { checks, why: `${gainsText(checks)} ${cause}` };
    },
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

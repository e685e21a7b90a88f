import { curve, recode } from "scalarscope";
import { arithmeticOf } from "scalarscope-inspect";
import { bitLength, fieldBits } from "../../../model/format.ts";
import { failingThenRight, hex, present } from "../checks.ts";
import type { Claim } from "../claim.ts";

const W = 8;

export const DROPPED_DIGITS: Claim = {
  id: "comb-columns",
  source: "d = ⌈t/w⌉",
  statement: "Algorithm 3 needs d = ⌈t/w⌉ columns, where t is the length of the group’s order in bits.",
  basis: "misprint",
  compute() {
    const E = curve("K-233");
    const { sqr } = arithmeticOf(E.field);
    const room = (length: number) => W * Math.ceil(length / W);
    const [printed, corrected] = [room(bitLength(E.n)), room(fieldBits(E.field) + 3)];
    const expand = (divisor: number) => recode(E.n / BigInt(divisor), { method: "tau", curve: E }).digits;
    const divisors = Array.from({ length: 500 }, (_, index) => index + 2);
    const divisor = present(divisors.find((candidate) => expand(candidate).length > printed));
    const digits = expand(divisor);

    // A comb adds up the digits that its matrix has room for, in another order than this but to the same point.
    const sum = (count: number) =>
      digits.slice(0, count).reduceRight((R, digit) => {
        const image = R.x === null || R.y === null ? R : E.point(sqr(R.x), sqr(R.y));
        return digit ? image.add(E.G) : image;
      }, E.identity);
    return {
      checks: failingThenRight(
        hex(sum(printed).x),
        hex(sum(corrected).x),
        hex(E.G.multiplyUnsafe(E.n / BigInt(divisor)).x),
      ),
      why:
        `On K-233, k = ⌊n/${divisor}⌋ has ${digits.length} digits in base τ, and at w = ${W} the matrix holds ${printed}. ` +
        "With d = ⌈(m + 3)/w⌉ all fit. Shown: the x of kG.",
    };
  },
};

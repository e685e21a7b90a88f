// The chord and tangent law in affine coordinates, on y^2 + a1 xy = x^3 + a2 x^2 + a4 x + a6: the oracle of the tests.
// Points are [x, y, 1], or [0, 1, 0] for the identity.
import { fieldOf } from "./field.ts";

type Triple = readonly [bigint, bigint, bigint];
type Equation = Parameters<typeof fieldOf>[0] & {
  readonly model: string;
  readonly parameters: { readonly a?: bigint; readonly b?: bigint; readonly u?: bigint };
};

const IDENTITY: Triple = [0n, 1n, 0n];

/** For a curve of model weierstrass, binary or dik3. */
export function groupOf(E: Equation) {
  const F = fieldOf(E);
  const { a = 0n, b = 0n, u = 0n } = E.parameters;
  const times = (i: number, x: bigint) => F.mul(F.of(i), x);
  let [a1, a2, a4, a6] = E.model === "binary" ? [1n, a, 0n, b] : [0n, 0n, a, b];
  if (E.model === "dik3") [a2, a4, a6] = [times(3, u), times(6, u), times(3, u)];

  const negate = ([x, y, z]: Triple): Triple => (z ? [x, F.sub(F.neg(y), F.mul(a1, x)), 1n] : IDENTITY);
  const add = (P: Triple, Q: Triple): Triple => {
    if (!P[2] || !Q[2]) return P[2] ? P : Q;
    const [[x1, y1], [x2, y2]] = [P, Q];
    if (x1 === x2 && y1 === negate(Q)[1]) return IDENTITY;
    const rise = F.sub(F.add(F.add(times(3, F.sqr(x1)), times(2, F.mul(a2, x1))), a4), F.mul(a1, y1));
    const slope = x1 === x2 ? F.div(rise, F.add(times(2, y1), F.mul(a1, x1))) : F.div(F.sub(y2, y1), F.sub(x2, x1));
    const x = F.sub(F.mul(slope, F.add(slope, a1)), F.add(a2, F.add(x1, x2)));
    return negate([x, F.add(y1, F.mul(slope, F.sub(x, x1))), 1n]);
  };
  const multiply = (P: Triple, k: bigint): Triple =>
    k < 0n
      ? multiply(negate(P), -k)
      : [...k.toString(2)].reduce((R, bit) => add(add(R, R), bit === "1" ? P : IDENTITY), IDENTITY);
  const cubic = (x: bigint) => F.add(F.mul(F.add(F.mul(F.add(x, a2), x), a4), x), a6);
  const points = () => {
    const all = [IDENTITY];
    for (let x = 0n; x < F.size; x++) {
      const right = cubic(x);
      for (let y = 0n; y < F.size; y++) if (F.mul(y, F.add(y, F.mul(a1, x))) === right) all.push([x, y, 1n]);
    }
    return all;
  };
  const frobenius = ([x, y, z]: Triple): Triple => [F.sqr(x), F.sqr(y), z];
  /** O, P, 2P, ... up to the last before O returns. */
  const cycle = (P: Triple) => {
    const multiples = [IDENTITY];
    for (let R = P; R[2]; R = add(R, P)) multiples.push(R);
    return multiples;
  };
  return { add, negate, multiply, points, frobenius, cycle };
}

/** The value of a chain whose bases are 2 and 3. */
export const chainValue = (digits: readonly number[], bases: readonly (number | "tau")[]) =>
  digits.reduceRight((sum, digit, i) => BigInt(digit) + BigInt(bases[i] ?? Number.NaN) * sum, 0n);

/** The value [r0, r1] of a τ-adic chain, where a digit stands for `alpha(digit)`. */
export const tauValue = (
  digits: readonly number[],
  mu: bigint,
  alpha = (digit: number): [bigint, bigint] => [BigInt(digit), 0n],
) =>
  digits.reduceRight<[bigint, bigint]>(
    ([r0, r1], digit) => [alpha(digit)[0] - 2n * r1, alpha(digit)[1] + r0 + mu * r1],
    [0n, 0n],
  );

export const modulo = (k: bigint, n: bigint) => ((k % n) + n) % n;

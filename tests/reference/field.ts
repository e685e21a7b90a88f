// Slow, plain field arithmetic on BigInt: the oracle of the tests.

interface Operations {
  readonly size: bigint;
  of(a: bigint | number): bigint;
  inv(a: bigint): bigint;
  add(a: bigint, b: bigint): bigint;
  sub(a: bigint, b: bigint): bigint;
  mul(a: bigint, b: bigint): bigint;
}

type Named = { readonly kind: "prime"; readonly p: bigint } | { readonly kind: "binary"; readonly poly: bigint };

function withPowers<F extends Operations>(field: F) {
  const pow = (a: bigint, e: bigint) =>
    [...e.toString(2)].reduce((r, bit) => field.mul(field.mul(r, r), bit === "1" ? a : 1n), 1n);
  return {
    ...field,
    pow,
    sqr: (a: bigint) => field.mul(a, a),
    div: (a: bigint, b: bigint) => field.mul(a, field.inv(b)),
    neg: (a: bigint) => field.sub(0n, a),
  };
}

export function primeField(p: bigint) {
  const of = (a: bigint | number) => ((BigInt(a) % p) + p) % p;
  const inv = (a: bigint) => {
    let [r, nextR, t, nextT] = [p, a, 0n, 1n];
    while (nextR) [r, nextR, t, nextT] = [nextR, r % nextR, nextT, t - (r / nextR) * nextT];
    return of(t);
  };
  const field = withPowers({
    size: p,
    of,
    inv,
    add: (a, b) => of(a + b),
    sub: (a, b) => of(a - b),
    mul: (a, b) => of(a * b),
  });
  // From a prime field to itself, the trace is the identity.
  return { ...field, trace: (a: bigint) => a };
}

const degree = (a: bigint) => BigInt(a.toString(2).length - 1);

export function binaryField(poly: bigint) {
  const size = 1n << degree(poly);
  const mul = (a: bigint, b: bigint) => {
    let product = 0n;
    for (const bit of b.toString(2)) {
      product = (product << 1n) ^ (bit === "1" ? a : 0n);
      if (product >= size) product ^= poly;
    }
    return product;
  };
  const inv = (a: bigint) => {
    let [u, v, g, h] = [a, poly, 1n, 0n];
    while (u > 1n) {
      if (degree(u) < degree(v)) [u, v, g, h] = [v, u, h, g];
      const shift = degree(u) - degree(v);
      [u, g] = [u ^ (v << shift), g ^ (h << shift)];
    }
    return a ? mul(1n, g) : 0n;
  };
  const trace = (a: bigint) => {
    let sum = 0n;
    for (let i = 0n, power = a; i < degree(poly); i++, power = mul(power, power)) sum ^= power;
    return sum;
  };
  return withPowers({ size, of: (a) => BigInt(a) & 1n, inv, mul, trace, add: (a, b) => a ^ b, sub: (a, b) => a ^ b });
}

export const fieldOf = ({ field }: { readonly field: Named }) =>
  field.kind === "prime" ? primeField(field.p) : binaryField(field.poly);

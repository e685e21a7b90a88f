// Slow, plain field arithmetic on BigInt: the oracle of the tests.

function withPowers(field) {
  const pow = (a, e) => [...e.toString(2)].reduce((r, bit) => field.mul(field.mul(r, r), bit === "1" ? a : 1n), 1n);
  return {
    ...field,
    pow,
    sqr: (a) => field.mul(a, a),
    div: (a, b) => field.mul(a, field.inv(b)),
    neg: (a) => field.sub(0n, a),
  };
}

export function primeField(p) {
  const of = (a) => ((BigInt(a) % p) + p) % p;
  const inv = (a) => {
    let [r, nextR, t, nextT] = [p, a, 0n, 1n];
    while (nextR) [r, nextR, t, nextT] = [nextR, r % nextR, nextT, t - (r / nextR) * nextT];
    return of(t);
  };
  return withPowers({ size: p, of, inv, add: (a, b) => of(a + b), sub: (a, b) => of(a - b), mul: (a, b) => of(a * b) });
}

const degree = (a) => BigInt(a.toString(2).length - 1);

export function binaryField(poly) {
  const size = 1n << degree(poly);
  const mul = (a, b) => {
    let product = 0n;
    for (const bit of b.toString(2)) {
      product = (product << 1n) ^ (bit === "1" ? a : 0n);
      if (product >= size) product ^= poly;
    }
    return product;
  };
  const inv = (a) => {
    let [u, v, g, h] = [a, poly, 1n, 0n];
    while (u > 1n) {
      if (degree(u) < degree(v)) [u, v, g, h] = [v, u, h, g];
      const shift = degree(u) - degree(v);
      [u, g] = [u ^ (v << shift), g ^ (h << shift)];
    }
    return a ? mul(1n, g) : 0n;
  };
  const trace = (a) => {
    let sum = 0n;
    for (let i = 0n, power = a; i < degree(poly); i++, power = mul(power, power)) sum ^= power;
    return sum;
  };
  return withPowers({ size, of: (a) => BigInt(a) & 1n, inv, mul, trace, add: (a, b) => a ^ b, sub: (a, b) => a ^ b });
}

export const fieldOf = ({ field }) => (field.kind === "prime" ? primeField(field.p) : binaryField(field.poly));

/* A tau-adic form of one shape for all scalars: Oliveira, Aranha, Lopez and Rodriguez-Henriquez, "Fast Point
 * Multiplication Algorithms for Binary Elliptic Curves with and without Precomputation". There is a nonzero digit of
 * the width-6 tau-NAF at every fifth place. Integers here are in two's complement, in a fixed number of limbs.
 *
 * Why the fixed length is enough: k is reduced modulo d = tau^m - 1, of norm N, to an odd r with |r| <= 2.01 sqrt(N).
 * A step takes r to the odd (r - alpha)/tau^5, with |alpha| <= 6.05, so after j steps |r| <= 2.01 sqrt(N) / 2^(5j/2)
 * + 1.3. Once 5j >= m that is below 4, half the size of tau^6, so r is the least of its class: the last digit. */
#include "recode/recode.h"
#include "recode/tau.h"

typedef struct {
  natural r0, r1;
  int limbs;
} secret_tau_int;

/* factor * x, for public numbers. */
static void complement_form_var(natural r, int factor, const bigint *x) {
  bigint product;
  bigint_combine(&product, factor, x, 0, x);
  bigint_to_natural(r, &product);
  if (product.negative) natural_sub(r, (natural){0}, r, NATURAL_LIMBS);
}

/* q = k |s| / N, to within 1/2 + 2^-32, by Barrett's method. */
static void scaled_quotient(natural q, const natural k, const bigint *s, const bigint *norm) {
  const int point = norm->length + 1; // limbs after the binary point
  bigint scaled, reciprocal;
  bigint_abs(&scaled, s);
  bigint_shift_up(&scaled, 32 * point);
  bigint_divide(&reciprocal, &scaled, &scaled, norm);
  uint32_t product[2 * NATURAL_LIMBS] = {0};
  product[point - 1] = (uint32_t)1 << 31;
  natural_add_product(product, point + s->length + 1, k, norm->length, reciprocal.limb, reciprocal.length);
  memcpy(q, product + point, sizeof(natural));
}

/* r += q (first x + second y tau). */
static void add_multiple(secret_tau_int *r, const natural q, int first, const bigint *x, int second, const bigint *y) {
  natural constant;
  complement_form_var(constant, first, x);
  natural_add_product(r->r0, r->limbs, q, r->limbs, constant, r->limbs);
  complement_form_var(constant, second, y);
  natural_add_product(r->r1, r->limbs, q, r->limbs, constant, r->limbs);
}

/* r = k - d (q0 + q1 tau), where q is k conj(d) / N rounded, and conj(d) = s - d1 tau. If that is even, d is added. */
static void reduce(secret_tau_int *r, const natural k, const tau_modulus *modulus, int mu) {
  const bigint *d0 = &modulus->value.r0, *d1 = &modulus->value.r1;
  bigint s;
  natural q;
  bigint_combine(&s, 1, d0, mu, d1);
  const int sign0 = s.negative ? -1 : 1, sign1 = d1->negative ? 1 : -1;
  *r = (secret_tau_int){.limbs = ceil_div(bigint_bits(&modulus->norm) / 2 + 16, 32)};
  natural_copy(r->r0, k);
  scaled_quotient(q, k, &s, &modulus->norm);
  add_multiple(r, q, -sign0, d0, -sign0, d1);
  scaled_quotient(q, k, d1, &modulus->norm);
  add_multiple(r, q, 2 * sign1, d1, -sign1, &s);
  add_multiple(r, (natural){~r->r0[0] & 1}, 1, d0, 1, d1);
}

static small_tau_int look_up(const tau_digits *digits, int u) {
  const mask negative = mask_of_sign((uint64_t)u);
  const uint64_t index = ((uint64_t)u ^ negative) >> 1; // |u| is odd
  uint64_t r0 = 0, r1 = 0;
  for (int i = 0; i < digits->count; i++) {
    const mask take = mask_of_zero(index ^ (uint64_t)i);
    r0 |= take & (uint64_t)digits->alpha[i].r0;
    r1 |= take & (uint64_t)digits->alpha[i].r1;
  }
  return (small_tau_int){(int32_t)((r0 ^ negative) - negative), (int32_t)((r1 ^ negative) - negative)};
}

/* r = (r - alpha) c / 2^5, where c = conj(tau)^5. */
static void divide_step(secret_tau_int *r, small_tau_int alpha, small_tau_int c, int mu) {
  int64_t x = -(int64_t)alpha.r0, y = -(int64_t)alpha.r1, first = 0, second = 0;
  for (int i = 0; i < r->limbs; i++, x = y = 0) {
    x += r->r0[i];
    y += r->r1[i];
    first += c.r0 * x - 2 * c.r1 * y;
    second += c.r1 * x + (c.r0 + mu * c.r1) * y;
    if (i) {
      r->r0[i - 1] |= (uint32_t)first << (32 - SECRET_WINDOW);
      r->r1[i - 1] |= (uint32_t)second << (32 - SECRET_WINDOW);
    }
    const bool top = i == r->limbs - 1;
    r->r0[i] = top ? (uint32_t)((int32_t)first >> SECRET_WINDOW) : (uint32_t)first >> SECRET_WINDOW;
    r->r1[i] = top ? (uint32_t)((int32_t)second >> SECRET_WINDOW) : (uint32_t)second >> SECRET_WINDOW;
    first >>= 32;
    second >>= 32;
  }
}

static void recode_secret_tau(chain *out, const recoding *in) {
  const tau_digits *digits = tau_digits_var(SECRET_WINDOW + 1, in->mu);
  const int steps = ceil_div(in->length - 3, SECRET_WINDOW); // the length is m + 3 or more
  small_tau_int c = {1, 0};
  for (int i = 0; i < SECRET_WINDOW; i++) c = times_conjugate(c, in->mu);
  natural k;
  secret_tau_int r;
  reduce_secret(k, in->k[0], in->order);
  reduce(&r, k, in->tau_modulus[0], in->mu);
  for (int step = 0; step <= steps; step++) {
    // But for the last, a digit leaves a multiple of tau^5 that is none of tau^6.
    const uint32_t half = 1 << SECRET_WINDOW,
                   residue = r.r0[0] + r.r1[0] * digits->tau_residue + (step == steps ? half : 0);
    const int u = (int)(residue & (2 * half - 1)) - (int)half;
    chain_put(out, 0, SECRET_WINDOW * step, u, RADIX_TAU);
    divide_step(&r, look_up(digits, u), c, in->mu);
  }
}

const recoder secret_tau_recoder = {recode_secret_tau, .radices = USES_TAU, .is_signed = true, .must_reduce = true};

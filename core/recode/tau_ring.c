#include "recode/tau.h"

void tau_int_times_tau(tau_int *x, int mu) {
  bigint r1;
  bigint_combine(&r1, 1, &x->r0, mu, &x->r1);
  bigint_combine(&x->r0, -2, &x->r1, 0, &x->r1);
  bigint_copy(&x->r1, &r1);
}

/* The norm is r0 (r0 + mu r1) + 2 r1^2. */
static void set_norm(tau_modulus *modulus, int mu) {
  const tau_int *x = &modulus->value;
  bigint sum, square;
  bigint_combine(&sum, 1, &x->r0, mu, &x->r1);
  bigint_mul(&modulus->norm, &x->r0, &sum);
  bigint_mul(&square, &x->r1, &x->r1);
  bigint_combine(&modulus->norm, 1, &modulus->norm, 2, &square);
}

void tau_moduli_var(tau_modulus *delta, tau_modulus *whole, int m, int mu) {
  tau_int *sum = &delta->value, *power = &whole->value;
  bigint_set(&sum->r0, 0);
  bigint_set(&sum->r1, 0);
  bigint_set(&power->r0, 1);
  bigint_set(&power->r1, 0);
  for (int i = 0; i < m; i++, tau_int_times_tau(power, mu)) {
    bigint_add(&sum->r0, &sum->r0, &power->r0);
    bigint_add(&sum->r1, &sum->r1, &power->r1);
  }
  bigint_add_small(&power->r0, -1);
  set_norm(delta, mu);
  set_norm(whole, mu);
}

/* k factor / norm = nearest + error / norm, with -1/2 <= error / norm < 1/2. */
static void divide_to_nearest(bigint *nearest, bigint *error, const bigint *k, const bigint *factor,
                              const bigint *norm) {
  bigint twice;
  bigint_mul(error, k, factor);
  bigint_divide(nearest, error, error, norm);
  bigint_add(&twice, error, error);
  if (bigint_compare(&twice, norm) < 0) return;
  bigint_add_small(nearest, 1);
  bigint_sub(error, error, norm);
}

/* Whether i error[0] + j error[1] >= bound, in units of the norm. */
static bool reaches(const bigint error[2], int i, int j, int bound, const bigint *norm) {
  bigint side;
  bigint_combine(&side, i, &error[0], j, &error[1]);
  bigint_combine(&side, 1, &side, -bound, norm);
  return !side.negative;
}

/* Rounding each coordinate picks a point of the lattice whose cell is a parallelogram. The nearest point's cell is a
 * hexagon, and these are its six sides (Solinas, Routine 60). */
static void correct_rounding(tau_int *q, const bigint error[2], const bigint *norm, int mu) {
  if (reaches(error, 2, mu, 1, norm)) {
    if (reaches(error, 1, -3 * mu, -1, norm)) bigint_add_small(&q->r0, 1);
    else bigint_add_small(&q->r1, mu);
  } else if (!reaches(error, 2, mu, -1, norm)) {
    if (reaches(error, 1, -3 * mu, 1, norm)) bigint_add_small(&q->r1, -mu);
    else bigint_add_small(&q->r0, -1);
  } else if (reaches(error, 1, 4 * mu, 2, norm)) {
    bigint_add_small(&q->r1, mu);
  } else if (!reaches(error, 1, 4 * mu, -2, norm)) {
    bigint_add_small(&q->r1, -mu);
  }
}

/* k/d = k conj(d) / N(d), where conj(d) = (d0 + mu d1) - d1 tau. The division is exact, not Solinas's partial one. */
void tau_reduce_var(tau_int *r, const bigint *k, const tau_modulus *modulus, int mu) {
  bigint_abs(&r->r0, k);
  bigint_set(&r->r1, 0);
  if (!modulus) return;
  const tau_int *d = &modulus->value;
  tau_int conjugate, q;
  bigint error[2], product;
  bigint_combine(&conjugate.r0, 1, &d->r0, mu, &d->r1);
  bigint_copy(&conjugate.r1, &d->r1);
  bigint_negate(&conjugate.r1);
  divide_to_nearest(&q.r0, &error[0], &r->r0, &conjugate.r0, &modulus->norm);
  divide_to_nearest(&q.r1, &error[1], &r->r0, &conjugate.r1, &modulus->norm);
  correct_rounding(&q, error, &modulus->norm, mu);

  // d q = (d0 q0 - 2 d1 q1) + (d1 q0 + (d0 + mu d1) q1) tau
  bigint_mul(&product, &d->r0, &q.r0);
  bigint_sub(&r->r0, &r->r0, &product);
  bigint_mul(&product, &d->r1, &q.r1);
  bigint_combine(&r->r0, 1, &r->r0, 2, &product);
  bigint_mul(&r->r1, &conjugate.r1, &q.r0);
  bigint_mul(&product, &conjugate.r0, &q.r1);
  bigint_sub(&r->r1, &r->r1, &product);
}

static void find_alphas(tau_digits *digits, int mu) {
  tau_modulus power;
  bigint_set(&power.value.r0, 1);
  bigint_set(&power.value.r1, 0);
  for (int i = 0; i < digits->w; i++) tau_int_times_tau(&power.value, mu);
  set_norm(&power, mu);
  for (int i = 0; i < digits->count; i++) {
    bigint u;
    tau_int alpha;
    bigint_set(&u, 2 * i + 1);
    tau_reduce_var(&alpha, &u, &power, mu);
    digits->alpha[i] = (small_tau_int){(int32_t)bigint_low(&alpha.r0), (int32_t)bigint_low(&alpha.r1)};
  }
}

/* The signed u for which x is +-alpha_|u|, or 0 if x is no digit. */
static int digit_equal_to(const tau_digits *digits, small_tau_int x) {
  const int u = centred((uint32_t)x.r0 + (uint32_t)x.r1 * digits->tau_residue, (uint32_t)1 << digits->w);
  if (u % 2 == 0) return 0;
  const small_tau_int alpha = digits->alpha[abs_int(u) / 2];
  const int sign = u < 0 ? -1 : 1;
  return x.r0 == sign * alpha.r0 && x.r1 == sign * alpha.r1 ? u : 0;
}

/* Appends a recipe for every digit not yet made that is tau^shift times `source`, plus or minus `addend`. */
static void find_recipes_from(tau_digits *digits, bool made[], int *count, int source, int addend, int mu) {
  small_tau_int shifted = digits->alpha[source];
  for (int shift = 1; shift <= digits->w + 1; shift++) {
    shifted = times_tau(shifted, mu);
    for (int sign = -1; sign <= 1; sign += 2) {
      const small_tau_int other = digits->alpha[addend];
      const int u = digit_equal_to(digits, (small_tau_int){shifted.r0 + sign * other.r0, shifted.r1 + sign * other.r1});
      if (!u || made[abs_int(u) / 2]) continue;
      made[abs_int(u) / 2] = true;
      digits->recipes[(*count)++] = (tau_recipe){(int16_t)(abs_int(u) / 2), (int16_t)source, (int16_t)shift,
                                                 (int16_t)addend,           u < 0,           u * sign < 0};
    }
  }
}

/* One addition a digit. Adding alpha_1 = 1 is cheapest, as P is affine, so each addend is used up before the next. */
static void find_recipes(tau_digits *digits, int mu) {
  bool made[MAX_TAU_DIGITS] = {true};
  int count = 0;
  for (int i = 0; i <= count && count < digits->count - 1; i++) {
    const int addend = i ? digits->recipes[i - 1].target : 0;
    for (int j = 0; j <= count; j++)
      find_recipes_from(digits, made, &count, j ? digits->recipes[j - 1].target : 0, addend, mu);
  }
}

const tau_digits *tau_digits_var(int w, int mu) {
  static tau_digits known[2][MAX_TAU_WINDOW + 1];
  tau_digits *digits = &known[mu > 0][w];
  if (digits->count) return digits;
  digits->w = w;
  digits->count = 1 << (w - 2);
  // The even root of t^2 - mu t + 2 modulo 2^w.
  uint32_t t = 0;
  while ((t * t - (uint32_t)mu * t + 2) % ((uint32_t)1 << w)) t += 2;
  digits->tau_residue = t;
  find_alphas(digits, mu);
  find_recipes(digits, mu);
  return digits;
}

/* Whether a modulus gives a field. */
#include "bigint/bigint.h"
#include "field/field.h"

/* A composite passes a round of Miller and Rabin's test for at most a quarter of the bases. */
enum { ROUNDS = 32, TRIAL_LIMIT = 1 << 11 };

static bool passes_round_var(const field *f, const fe base) {
  natural odd;
  fe power, plus_one;
  int s = 1;
  while (!natural_bit(f->modulus, s)) s++;
  natural_shift_down(odd, f->modulus, s);
  fe_pow(f, power, base, odd);
  if (fe_equal_var(f, power, f->one) || fe_is_zero_var(f, base)) return true;
  for (; s > 0; s--, fe_sqr(f, power, power)) {
    fe_add(f, plus_one, power, f->one);
    if (fe_is_zero_var(f, plus_one)) return true;
  }
  return false;
}

bool is_prime_var(const natural n) {
  bigint value;
  bigint_from_natural(&value, n);
  if (bigint_bits(&value) < 2) return false;
  for (uint32_t divisor = 2; divisor < TRIAL_LIMIT; divisor++) {
    if (value.length == 1 && divisor * divisor > n[0]) return true;
    if (!bigint_mod_small(&value, divisor)) return false;
  }
  // Composites can be built to pass any fixed bases, so these are drawn from n.
  field f;
  uint64_t seed = 0;
  field_init(&f, false, n, FIELD_FASTEST);
  for (int i = 0; i < NATURAL_LIMBS; i++) seed = scramble(seed + n[i]);
  for (int round = 0; round < ROUNDS; round++) {
    fe base;
    fe_sample_var(&f, base, seed + (uint64_t)round);
    if (!passes_round_var(&f, base)) return false;
  }
  return true;
}

/* Rabin's test. If t^(2^m) = t, the ring is a product of fields whose degrees divide m, and in it a unit is what
 * fe_inv inverts. A factor of smaller degree d would make t^(2^d) - t a zero divisor. */
static bool is_irreducible_var(const field *f) {
  if (f->bits == 1) return true;
  fe t, power, difference, quotient;
  fe_load_word(f, t, 2);
  fe_copy(power, t);
  for (int d = 1; d < f->bits; d++) {
    fe_sqr(f, power, power);
    if (f->bits % d) continue;
    fe_sub(f, difference, power, t);
    fe_div(f, quotient, difference, difference);
    if (!fe_equal_var(f, quotient, f->one)) return false;
  }
  fe_sqr(f, power, power);
  return fe_equal_var(f, power, t);
}

status field_check_var(const field *f) {
  if (f->binary) return is_irreducible_var(f) ? STATUS_OK : STATUS_REDUCIBLE_MODULUS;
  return is_prime_var(f->modulus) ? STATUS_OK : STATUS_COMPOSITE_MODULUS;
}

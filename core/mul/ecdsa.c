#include "mul/ecdsa.h"

/* With a cofactor of at most 4, as on every curve that has keys, the field is at most 3 bits longer than n. */
void ecdsa_reduce(const field *scalars, natural r, const natural x) {
  natural reduced;
  natural_reduce(reduced, x, scalars->bits + 3, scalars->modulus);
  natural_copy(r, reduced);
}

static void load_reduced(const field *scalars, fe r, const natural x) {
  natural reduced;
  ecdsa_reduce(scalars, reduced, x);
  fe_load(scalars, r, reduced);
}

void ecdsa_sign(const field *scalars, natural r, natural s, const natural x, const natural z, const natural d,
                const natural k) {
  fe sum, factor;
  ecdsa_reduce(scalars, r, x);
  fe_load(scalars, sum, r);
  fe_load(scalars, factor, d);
  fe_mul(scalars, sum, sum, factor);
  load_reduced(scalars, factor, z);
  fe_add(scalars, sum, sum, factor);
  fe_load(scalars, factor, k);
  fe_div(scalars, sum, sum, factor);
  fe_store(scalars, s, sum);
}

void ecdsa_low_s_var(const field *scalars, natural r, const natural s) {
  natural opposite;
  natural_sub(opposite, scalars->modulus, s, NATURAL_LIMBS);
  natural_copy(r, natural_less_var(opposite, s) ? opposite : s);
}

void ecdsa_coefficients(const field *scalars, natural u, natural v, const natural z, const natural r, const natural s) {
  fe inverse, first, second;
  fe_load(scalars, inverse, s);
  fe_inv(scalars, inverse, inverse);
  load_reduced(scalars, first, z);
  fe_load(scalars, second, r);
  fe_mul_pair(scalars, first, second, first, second, inverse);
  fe_store(scalars, u, first);
  fe_store(scalars, v, second);
}

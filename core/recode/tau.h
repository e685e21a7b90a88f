/* The ring Z[tau], where tau^2 = mu tau - 2 and mu = +-1: Solinas, "Efficient Arithmetic on Koblitz Curves". */
#pragma once

#include "recode/chain.h"

/* r0 + r1 tau. */
typedef struct {
  bigint r0, r1;
} tau_int;

typedef struct {
  int32_t r0, r1;
} small_tau_int;

INLINE small_tau_int times_tau(small_tau_int x, int mu) { return (small_tau_int){-2 * x.r1, x.r0 + mu * x.r1}; }
/* conj(tau) = mu - tau, and tau conj(tau) = 2. */
INLINE small_tau_int times_conjugate(small_tau_int x, int mu) { return (small_tau_int){mu * x.r0 + 2 * x.r1, -x.r0}; }
void tau_int_times_tau(tau_int *x, int mu);

typedef struct tau_modulus {
  tau_int value;
  bigint norm;
} tau_modulus;

/* Over GF(2^m), tau^m - 1 sends every point to the identity, and delta = (tau^m - 1)/(tau - 1) the main subgroup. */
void tau_moduli_var(tau_modulus *delta, tau_modulus *whole, int m, int mu);

/* r = |k| modulo the modulus, of least norm: at most 4/7 of the modulus's. With no modulus, r = |k|. */
void tau_reduce_var(tau_int *r, const bigint *k, const tau_modulus *modulus, int mu);

/* The digits of the width-w tau-NAF. An odd u below 2^(w-1) stands for alpha_u, the least element congruent to u
 * modulo tau^w; it has index u/2. */
enum { MAX_TAU_WINDOW = 9, MAX_TAU_DIGITS = 1 << (MAX_TAU_WINDOW - 2) };

/* alpha[target] = +-tau^shift alpha[source] +- alpha[addend], where the last two are made earlier. */
typedef struct {
  int16_t target, source, shift, addend;
  bool negate_source, negate_addend;
} tau_recipe;

typedef struct {
  int w, count;
  uint32_t tau_residue; // the integer that tau is congruent to, modulo tau^w
  small_tau_int alpha[MAX_TAU_DIGITS];
  tau_recipe recipes[MAX_TAU_DIGITS - 1];
} tau_digits;

/* Worked out on first use. */
const tau_digits *tau_digits_var(int w, int mu);

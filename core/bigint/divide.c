#include "bigint/bigint.h"

uint32_t bigint_div_small(bigint *a, uint32_t divisor) {
  uint64_t rest = 0;
  for (int i = a->length - 1; i >= 0; i--) {
    uint64_t part = rest << 32 | a->limb[i], quotient = part / divisor;
    a->limb[i] = (uint32_t)quotient;
    rest = part - quotient * divisor;
  }
  bigint_trim(a);
  return (uint32_t)rest;
}

uint32_t bigint_mod_small(const bigint *a, uint32_t divisor) {
  uint64_t rest = 0;
  for (int i = a->length - 1; i >= 0; i--) rest = (rest << 32 | a->limb[i]) % divisor;
  return (uint32_t)rest;
}

/* Takes from the n + 1 limbs of u the largest multiple of the n limbs of v, and returns that multiple.
 * With the top bit of v set, the guess from the top limbs is at most 2 too large (Knuth, section 4.3.1). */
static uint32_t take_multiple(uint32_t u[], const uint32_t v[], int n) {
  uint64_t guess = ((uint64_t)u[n] << 32 | u[n - 1]) / v[n - 1], owed = 0;
  if (guess > UINT32_MAX) guess = UINT32_MAX;
  for (int i = 0; i < n; i++) {
    owed += guess * v[i];
    uint32_t low = (uint32_t)owed;
    owed = (owed >> 32) + (u[i] < low);
    u[i] -= low;
  }
  for (int64_t top = (int64_t)u[n] - (int64_t)owed; top < 0; guess--) top += natural_add(u, u, v, ~(mask)0, n);
  u[n] = 0;
  return (uint32_t)guess;
}

void bigint_divide(bigint *quotient, bigint *remainder, const bigint *a, const bigint *b) {
  const int shift = 32 * b->length - bigint_bits(b), n = b->length;
  const bool negative = a->negative;
  bigint v;
  bigint_copy(&v, b);
  bigint_abs(remainder, a);
  bigint_shift_up(&v, shift);
  bigint_shift_up(remainder, shift);

  quotient->length = max_int(0, remainder->length - n + 1);
  quotient->negative = false;
  remainder->limb[remainder->length] = 0;
  for (int i = quotient->length - 1; i >= 0; i--) quotient->limb[i] = take_multiple(remainder->limb + i, v.limb, n);
  bigint_trim(quotient);
  bigint_shift_down(remainder, shift);

  if (!negative) return;
  bigint_negate(quotient);
  if (bigint_is_zero(remainder)) return;
  bigint_add_small(quotient, -1);
  bigint_sub(remainder, b, remainder);
}

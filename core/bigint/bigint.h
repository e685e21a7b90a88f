/* Signed integers for recoding and for checking curves. Everything here takes variable time. */
#pragma once

#include "bigint/natural.h"

/* Room for a scalar times a group order. No caller goes past that. */
enum { BIGINT_LIMBS = (MAX_SCALAR_BITS + 2 * MAX_FIELD_BITS) / 32 };

/* Sign and magnitude. The top limb in use is nonzero, and zero is not negative. */
typedef struct {
  int length;
  int negative;
  uint32_t limb[BIGINT_LIMBS];
} bigint;

INLINE bool bigint_is_zero(const bigint *a) { return a->length == 0; }
INLINE uint32_t bigint_limb(const bigint *a, int i) { return i < a->length ? a->limb[i] : 0; }
INLINE void bigint_negate(bigint *a) { a->negative = a->length && !a->negative; }

/* The length of |a|, and its 32 bits from bit `at` up. */
INLINE int bigint_bits(const bigint *a) {
  return a->length ? 32 * (a->length - 1) + width_var(a->limb[a->length - 1]) : 0;
}
INLINE uint32_t bigint_window(const bigint *a, int at) {
  return (uint32_t)(((uint64_t)bigint_limb(a, at / 32 + 1) << 32 | bigint_limb(a, at / 32)) >> at % 32);
}

/* a mod 2^32, in two's complement. */
INLINE uint32_t bigint_low(const bigint *a) { return a->negative ? -bigint_limb(a, 0) : bigint_limb(a, 0); }

/* Restores the invariant after limbs were written directly. */
void bigint_trim(bigint *a);

void bigint_set(bigint *r, int64_t value);
void bigint_copy(bigint *r, const bigint *a);
void bigint_abs(bigint *r, const bigint *a);
void bigint_from_natural(bigint *r, const natural a);
void bigint_to_natural(natural r, const bigint *a); // of |a|, which must fit

/* Negative, zero or positive, as a - b is. */
int bigint_compare(const bigint *a, const bigint *b);

void bigint_add(bigint *r, const bigint *a, const bigint *b);
void bigint_sub(bigint *r, const bigint *a, const bigint *b);
void bigint_add_small(bigint *a, int64_t value);

/* r = i a + j b, for |i| and |j| below 2^30. */
void bigint_combine(bigint *r, int i, const bigint *a, int j, const bigint *b);

/* r must be neither a nor b. */
void bigint_mul(bigint *r, const bigint *a, const bigint *b);
void bigint_mul_small(bigint *a, uint32_t factor);

/* These work on the magnitude, in place. */
void bigint_shift_up(bigint *a, int count);
void bigint_shift_down(bigint *a, int count);
uint32_t bigint_div_small(bigint *a, uint32_t divisor); // returns the remainder
uint32_t bigint_mod_small(const bigint *a, uint32_t divisor);

/* a = quotient * b + remainder with 0 <= remainder < b, for b > 0. The remainder may be a; neither may be b. */
void bigint_divide(bigint *quotient, bigint *remainder, const bigint *a, const bigint *b);

/* Conditions on secrets are masks, all ones or all zeros, and never bool. Every mask is made here. */
#pragma once

#include "base.h"

typedef uint64_t mask;

/* Hides a value from the optimiser. */
INLINE uint64_t opaque(uint64_t x) {
  __asm__("" : "+r"(x));
  return x;
}

/* Without the first barrier clang rebuilds the comparison that x came from; without the second it knows that the
 * result is 0 or -1, and may turn a blend with it into a select or a branch. */
INLINE mask mask_of_sign(uint64_t x) { return opaque((uint64_t)((int64_t)opaque(x) >> 63)); }

INLINE mask mask_of_bit(uint64_t x) { return mask_of_sign(x << 63); }
INLINE mask mask_of_zero(uint64_t x) { return mask_of_sign(~x & (x - 1)); }
INLINE uint64_t blend(mask take, uint64_t taken, uint64_t kept) { return kept ^ (take & (taken ^ kept)); }

/* Arithmetic modulo a sparse prime that is known at compile time, on signed limbs of 52 bits.
 *
 * Every element, in and out, satisfies: each limb but the top is within 2^8 of [0, 2^52), and the whole is below
 * 2^(bits + 1) in magnitude. So formulas need no bookkeeping.
 *
 * WebAssembly has no 128-bit product. A column C of the schoolbook product is therefore summed twice: exactly
 * modulo 2^64 in integers, and roughly in doubles, which run on other units of the processor. The doubles give h,
 * near C / 2^60, and then C - 2^60 h is small enough for its value modulo 2^64 to determine it.
 * Bound: a column has at most 40 products, counting doubled ones twice, and only P-521's top limb reaches 2^53, so
 * every partial sum is below 2^110. The at most 24 additions err by 2^56 each, the products by 2^54 each, and
 * rounding to h by 2^59. In all |C - 2^60 h| < 2^62, which leaves a signed word room for the carry. */
#pragma once

#include "field/field.h"

#define LIMB_MASK (((uint64_t)1 << 52) - 1)

/* p = 2^bits + the sum of sign * 2^exponent. Elements carry Montgomery's factor R = 2^(52 limbs), except modulo
 * 2^521 - 1, where folding the columns leaves R = 1/2. */
typedef struct {
  int bits, limbs, terms;
  struct {
    int sign, exponent;
  } term[4];
  uint64_t minus_inverse; // -1/p modulo 2^52, a constant so that the product with it folds away
} sparse_prime;

INLINE bool is_mersenne(const sparse_prime *p) { return p->terms == 1; }
INLINE int top_bits(const sparse_prime *p) { return p->bits - 52 * (p->limbs - 1); }
INLINE uint64_t shift_signed(uint64_t x, int count) { return (uint64_t)((int64_t)x >> count); }

typedef struct {
  uint64_t exact;
  double rough;
} twofold;

INLINE void read_twofold(const sparse_prime *p, twofold x[], const fe a) {
  UNROLLED_FOR (int i = 0; i < p->limbs; i++) x[i] = (twofold){a[i], (double)(int64_t)a[i]};
}

/* x + (-0.0) is x for every x, so the compiler drops the first addition of a sum that starts here. */
#define EMPTY_SUM ((twofold){0, -0.0})

INLINE twofold plus(twofold x, twofold y) { return (twofold){x.exact + y.exact, x.rough + y.rough}; }
INLINE twofold minus(twofold x, twofold y) { return (twofold){x.exact - y.exact, x.rough - y.rough}; }
INLINE twofold times(twofold x, twofold y) { return (twofold){x.exact * y.exact, x.rough * y.rough}; }

typedef enum { PRODUCT, SQUARE, PRODUCT_MINUS_PRODUCT, PRODUCT_MINUS_SQUARE } product_kind;

INLINE twofold product_column(const sparse_prime *p, const twofold a[], const twofold b[], int k) {
  twofold sum = EMPTY_SUM;
  UNROLLED_FOR (int i = 0; i < p->limbs; i++) {
    if (k - i >= 0 && k - i < p->limbs) sum = plus(sum, times(a[i], b[k - i]));
  }
  return sum;
}

INLINE twofold square_column(const sparse_prime *p, const twofold a[], int k) {
  twofold cross = EMPTY_SUM, middle = EMPTY_SUM;
  UNROLLED_FOR (int i = 0; i < p->limbs; i++) {
    if (i < k - i && k - i < p->limbs) cross = plus(cross, times(a[i], a[k - i]));
    if (i == k - i) middle = times(a[i], a[i]);
  }
  return plus(plus(cross, cross), middle);
}

/* Column k of ab, a^2, ab - cd or ab - c^2, where x holds a, b, c, d. */
INLINE twofold column(const sparse_prime *p, product_kind kind, twofold x[][FE_WORDS], int k) {
  if (kind == SQUARE) return square_column(p, x[0], k);
  const twofold ab = product_column(p, x[0], x[1], k);
  if (kind == PRODUCT) return ab;
  return minus(ab, kind == PRODUCT_MINUS_SQUARE ? square_column(p, x[2], k) : product_column(p, x[2], x[3], k));
}

/* The h of a column. Adding 1.5 * 2^112 rounds it to a multiple of 2^60, and leaves that multiple in the low bits. */
INLINE uint64_t high_part(twofold c) {
  const union {
    double value;
    uint64_t bits;
  } bias = {0x1.8p112}, biased = {c.rough + bias.value};
  return biased.bits - bias.bits;
}

/* Limb j of p, in signed digits: mostly 0, or a power of two. */
INLINE int64_t limb_of_p(const sparse_prime *p, int j) {
  int64_t limb = j == p->limbs - 1 ? (int64_t)1 << top_bits(p) : 0;
  UNROLLED_FOR (int t = 0; t < p->terms; t++) {
    if (p->term[t].exponent / 52 == j) limb += p->term[t].sign * ((int64_t)1 << p->term[t].exponent % 52);
  }
  return limb;
}

/* q times limb j of p, over 2^60: to within one for each of its terms. */
INLINE uint64_t high_by_shifts(const sparse_prime *p, uint64_t q, int j) {
  uint64_t sum = 0;
  UNROLLED_FOR (int t = 0; t < p->terms; t++) {
    if (p->term[t].exponent / 52 == j) sum += (uint64_t)p->term[t].sign * (q >> (60 - p->term[t].exponent % 52));
  }
  return sum;
}

/* r = (c + q p) / R, column by column. R >= 2^(bits + 4), so |c| / R <= 2^(bits - 1), and q p / R < p.
 * q times the limbs of p are just more products. But the next digit of q waits for the two lowest, and cannot afford
 * a trip through doubles: their high parts come from shifts, and each leaves up to 2^60 more in the column. */
INLINE void montgomery_columns(const sparse_prime *p, product_kind kind, fe r, twofold x[][FE_WORDS]) {
  const int n = p->limbs;
  twofold q[FE_WORDS];
  uint64_t carry = 0, previous_high = 0;
  UNROLLED_FOR (int k = 0; k < 2 * FE_WORDS; k++) { // clang 14 unrolls this only with a literal bound
    if (k >= 2 * n - 1) continue;
    twofold c = column(p, kind, x, k);
    UNROLLED_FOR (int j = FE_WORDS - 1; j >= 2; j--) {
      const int64_t limb = limb_of_p(p, j);
      if (limb && k - j >= 0 && k - j < n) c = plus(c, times(q[k - j], (twofold){(uint64_t)limb, (double)limb}));
    }
    uint64_t high = high_part(c);
    if (k >= 1 && k <= n) {
      c.exact += q[k - 1].exact * (uint64_t)limb_of_p(p, 1);
      high += high_by_shifts(p, q[k - 1].exact, 1);
    }
    carry += c.exact - (high << 60) + (previous_high << 8);
    if (k < n) {
      const uint64_t digit = carry * p->minus_inverse & LIMB_MASK, spill = high_by_shifts(p, digit, 0);
      q[k] = (twofold){digit, (double)(int64_t)digit};
      // A lowest limb of -1 would only clear the bits that the shift below drops.
      if (limb_of_p(p, 0) != -1) carry += digit * (uint64_t)limb_of_p(p, 0) - (spill << 60);
      high += spill;
    } else {
      r[k - n] = carry & LIMB_MASK;
    }
    carry = shift_signed(carry, 52);
    previous_high = high;
  }
  r[n - 1] = carry + (previous_high << 8);
}

/* r = 2c modulo 2^521 - 1. As 2 * 2^520 = 1, column k is twice column k of c, plus column k + 10. */
INLINE void mersenne_columns(const sparse_prime *p, product_kind kind, fe r, twofold x[][FE_WORDS]) {
  const int n = p->limbs;
  uint64_t limb[FE_WORDS], carry = 0, previous_high = 0;
  UNROLLED_FOR (int k = 0; k < n; k++) {
    const twofold low = column(p, kind, x, k), c = plus(plus(low, low), column(p, kind, x, k + n));
    const uint64_t high = high_part(c);
    const int width = k == n - 1 ? top_bits(p) : 52;
    carry += opaque(c.exact - (high << 60) + (previous_high << 8));
    previous_high = high;
    limb[k] = carry & (((uint64_t)1 << width) - 1);
    carry = shift_signed(carry, width);
  }
  carry += (previous_high << (60 - top_bits(p))) + limb[0]; // below 2^58
  r[0] = carry & LIMB_MASK;
  r[1] = limb[1] + shift_signed(carry, 52);
  UNROLLED_FOR (int k = 2; k < n; k++) r[k] = limb[k];
}

INLINE void fp52_product(const sparse_prime *p, product_kind kind, fe r, const fe a, const fe b, const fe c,
                         const fe d) {
  twofold x[4][FE_WORDS];
  read_twofold(p, x[0], a);
  if (kind != SQUARE) read_twofold(p, x[1], b);
  if (kind >= PRODUCT_MINUS_PRODUCT) read_twofold(p, x[2], c);
  if (kind == PRODUCT_MINUS_PRODUCT) read_twofold(p, x[3], d);
  if (is_mersenne(p)) mersenne_columns(p, kind, r, x);
  else montgomery_columns(p, kind, r, x);
}

/* Adds p if the sum is odd, and then each limb hands its lowest bit down. */
INLINE void halve_limbs(const sparse_prime *p, uint64_t t[]) {
  const mask odd = mask_of_bit(t[0]);
  UNROLLED_FOR (int k = 0; k < p->limbs; k++) t[k] += (uint64_t)limb_of_p(p, k) & odd;
  UNROLLED_FOR (int k = 0; k < p->limbs; k++)
    t[k] = shift_signed(t[k], 1) + (k + 1 < p->limbs ? (t[k + 1] & 1) << 51 : 0);
}

/* r = i a + j b, or half of it. What exceeds 2^bits, at most 2^7 times that, is folded by the low terms of p. Limbs are
 * then below 2^60, and each passes its excess to the next one only: there is no chain of carries. */
INLINE void fp52_linear(const sparse_prime *p, fe r, int i, const fe a, int j, const fe b, bool halve) {
  const int top = p->limbs - 1;
  uint64_t t[FE_WORDS];
  UNROLLED_FOR (int k = 0; k <= top; k++) t[k] = (uint64_t)i * a[k] + (uint64_t)j * b[k];
  if (halve) halve_limbs(p, t);
  const uint64_t excess = shift_signed(t[top], top_bits(p));
  t[top] &= ((uint64_t)1 << top_bits(p)) - 1;
  UNROLLED_FOR (int k = 0; k < p->terms; k++) {
    t[p->term[k].exponent / 52] -= (uint64_t)p->term[k].sign * (excess << p->term[k].exponent % 52);
  }
  UNROLLED_FOR (int k = 0; k <= top; k++)
    r[k] = (k < top ? t[k] & LIMB_MASK : t[k]) + (k ? shift_signed(t[k - 1], 52) : 0);
}

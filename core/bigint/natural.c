#include "bigint/natural.h"

uint32_t natural_add(uint32_t r[], const uint32_t a[], const uint32_t b[], mask take, int limbs) {
  uint64_t carry = 0;
  for (int i = 0; i < limbs; i++) {
    carry += a[i] + (b[i] & take);
    r[i] = (uint32_t)carry;
    carry >>= 32;
  }
  return (uint32_t)carry;
}

uint32_t natural_sub(uint32_t r[], const uint32_t a[], const uint32_t b[], int limbs) {
  uint64_t borrow = 0;
  for (int i = 0; i < limbs; i++) {
    uint64_t difference = (uint64_t)a[i] - b[i] - borrow;
    r[i] = (uint32_t)difference;
    borrow = difference >> 63;
  }
  return (uint32_t)borrow;
}

void natural_add_product(uint32_t r[], int limbs, const uint32_t a[], int a_limbs, const uint32_t b[], int b_limbs) {
  for (int i = 0; i < a_limbs; i++) {
    uint64_t carry = 0;
    for (int j = 0; i + j < limbs; j++) {
      carry += (j < b_limbs ? (uint64_t)a[i] * b[j] : 0) + r[i + j];
      r[i + j] = (uint32_t)carry;
      carry >>= 32;
    }
  }
}

void natural_reduce_once(uint32_t r[], uint32_t carry, const uint32_t n[], int limbs) {
  uint32_t borrow = natural_sub(r, r, n, limbs);
  natural_add(r, r, n, mask_of_bit(borrow & ~carry), limbs);
}

void natural_reduce(natural r, const uint32_t x[], int x_bits, const natural n) {
  const int n_bits = natural_bits_var(n), limbs = ceil_div(n_bits, 32), x_limbs = ceil_div(x_bits, 32);
  // The top n_bits - 1 bits are below n as they stand. The others are shifted in one at a time.
  const int rest = max_int(0, x_bits - n_bits + 1);
  memset(r, 0, sizeof(natural));
  for (int i = 0, at = rest / 32; i < limbs && at < x_limbs; i++, at++) {
    uint64_t upper = at + 1 < x_limbs ? x[at + 1] : 0;
    r[i] = (uint32_t)((upper << 32 | x[at]) >> rest % 32);
  }
  for (int bit = rest - 1; bit >= 0; bit--) {
    uint32_t carry = natural_add(r, r, r, ~(mask)0, limbs);
    r[0] |= natural_bit(x, bit);
    natural_reduce_once(r, carry, n, limbs);
  }
}

void natural_shift_down(natural r, const natural a, int count) {
  for (int i = 0, at = count / 32; i < NATURAL_LIMBS; i++, at++) {
    uint64_t lower = at < NATURAL_LIMBS ? a[at] : 0, upper = at + 1 < NATURAL_LIMBS ? a[at + 1] : 0;
    r[i] = (uint32_t)((upper << 32 | lower) >> count % 32);
  }
}

mask natural_zero_mask(const natural a) {
  uint32_t any = 0;
  for (int i = 0; i < NATURAL_LIMBS; i++) any |= a[i];
  return mask_of_zero(any);
}

int natural_bits_var(const natural a) {
  int top = NATURAL_LIMBS - 1;
  while (top > 0 && !a[top]) top--;
  return 32 * top + width_var(a[top]);
}

bool natural_less_var(const natural a, const natural b) {
  natural difference;
  return natural_sub(difference, a, b, NATURAL_LIMBS);
}

uint64_t minus_inverse_word(uint64_t a) {
  uint64_t inverse = a; // right to 3 bits, and each of Newton's steps doubles that
  for (int i = 0; i < 5; i++) inverse *= 2 - a * inverse;
  return -inverse;
}

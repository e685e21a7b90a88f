#include "bigint/bigint.h"

void bigint_trim(bigint *a) {
  while (a->length && !a->limb[a->length - 1]) a->length--;
  if (!a->length) a->negative = false;
}

void bigint_set(bigint *r, int64_t value) {
  uint64_t magnitude = value < 0 ? -(uint64_t)value : (uint64_t)value;
  r->limb[0] = (uint32_t)magnitude;
  r->limb[1] = (uint32_t)(magnitude >> 32);
  r->length = 2;
  r->negative = value < 0;
  bigint_trim(r);
}

void bigint_copy(bigint *r, const bigint *a) {
  r->length = a->length;
  r->negative = a->negative;
  for (int i = 0; i < a->length; i++) r->limb[i] = a->limb[i];
}

void bigint_abs(bigint *r, const bigint *a) {
  bigint_copy(r, a);
  r->negative = false;
}

void bigint_from_natural(bigint *r, const natural a) {
  memcpy(r->limb, a, sizeof(natural));
  r->length = NATURAL_LIMBS;
  r->negative = false;
  bigint_trim(r);
}

void bigint_to_natural(natural r, const bigint *a) {
  for (int i = 0; i < NATURAL_LIMBS; i++) r[i] = bigint_limb(a, i);
}

int bigint_compare(const bigint *a, const bigint *b) {
  if (a->negative != b->negative) return a->negative ? -1 : 1;
  int order = a->length - b->length;
  for (int i = a->length - 1; i >= 0 && !order; i--) order = (a->limb[i] > b->limb[i]) - (a->limb[i] < b->limb[i]);
  return a->negative ? -order : order;
}

void bigint_combine(bigint *r, int i, const bigint *a, int j, const bigint *b) {
  // Each product is below 2^62, so a column fits 64 bits with its carry. The sum arises in two's complement.
  const int64_t x = a->negative ? -i : i, y = b->negative ? -j : j;
  const int length = max_int(a->length, b->length) + 1;
  int64_t carry = 0;
  for (int k = 0; k < length; k++) {
    carry += x * bigint_limb(a, k) + y * bigint_limb(b, k);
    r->limb[k] = (uint32_t)carry;
    carry >>= 32;
  }
  r->length = length;
  r->negative = carry < 0;
  if (r->negative) {
    carry = 0;
    for (int k = 0; k < length; k++) {
      carry -= r->limb[k];
      r->limb[k] = (uint32_t)carry;
      carry >>= 32;
    }
  }
  bigint_trim(r);
}

void bigint_add(bigint *r, const bigint *a, const bigint *b) { bigint_combine(r, 1, a, 1, b); }
void bigint_sub(bigint *r, const bigint *a, const bigint *b) { bigint_combine(r, 1, a, -1, b); }

void bigint_add_small(bigint *a, int64_t value) {
  int64_t low = (int64_t)bigint_limb(a, 0) + (a->negative ? -value : value);
  if (a->length && low > 0 && low <= UINT32_MAX) {
    a->limb[0] = (uint32_t)low;
    return;
  }
  bigint b;
  bigint_set(&b, value);
  bigint_add(a, a, &b);
}

void bigint_mul(bigint *r, const bigint *a, const bigint *b) {
  for (int j = 0; j < b->length; j++) r->limb[j] = 0;
  for (int i = 0; i < a->length; i++) {
    uint64_t carry = 0;
    for (int j = 0; j < b->length; j++) {
      carry += (uint64_t)a->limb[i] * b->limb[j] + r->limb[i + j];
      r->limb[i + j] = (uint32_t)carry;
      carry >>= 32;
    }
    r->limb[i + b->length] = (uint32_t)carry;
  }
  r->length = a->length + b->length;
  r->negative = a->negative != b->negative;
  bigint_trim(r);
}

void bigint_mul_small(bigint *a, uint32_t factor) {
  uint64_t carry = 0;
  for (int i = 0; i < a->length; i++) {
    carry += (uint64_t)a->limb[i] * factor;
    a->limb[i] = (uint32_t)carry;
    carry >>= 32;
  }
  a->limb[a->length++] = (uint32_t)carry;
  bigint_trim(a);
}

void bigint_shift_up(bigint *a, int count) {
  const int whole = count / 32;
  bigint_mul_small(a, (uint32_t)1 << count % 32);
  if (!a->length || !whole) return;
  for (int i = a->length + whole - 1; i >= 0; i--) a->limb[i] = i >= whole ? a->limb[i - whole] : 0;
  a->length += whole;
}

void bigint_shift_down(bigint *a, int count) {
  const int length = max_int(0, a->length - count / 32);
  for (int i = 0; i < length; i++) a->limb[i] = bigint_window(a, 32 * i + count);
  a->length = length;
  bigint_trim(a);
}

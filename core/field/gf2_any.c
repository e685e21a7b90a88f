/* GF(2^m) for any modulus: table-free products, and Barrett's reduction, which for polynomials is exact.
 * With mu = floor(t^2m / f), the quotient of c by f is floor(floor(c / t^m) mu / t^m). */
#include "field/gf2_product.h"
#include "field/kernel.h"

typedef uint64_t wide[2 * FE_WORDS] ALIGNED;

/* Factors are cut into blocks of 15 bytes, which leaves a vector room for a block times a nibble. */
enum { BLOCK_BYTES = 15, BLOCK_BITS = 8 * BLOCK_BYTES };

static vec block_of(const fe a, int i) {
  vec block;
  memcpy(&block, (const char *)a + BLOCK_BYTES * i, sizeof block);
  return block & (vec){UINT64_MAX, UINT64_MAX >> 8};
}

/* For factors of degree at most m. */
static void product(const field *f, wide c, const fe a, const fe b) {
  const int blocks = f->bits / BLOCK_BITS + 1;
  UNROLLED_FOR (int i = 0; i < 2 * FE_VECTORS; i++) ((vec *)c)[i] = vec_zero();
  for (int j = 0; j < blocks; j++) {
    vec slices[16], factor = block_of(b, j);
    build_slices(BLOCK_BITS, slices, &factor);
    for (int i = 0; i < blocks; i++) {
      vec part[2 * FE_VECTORS] = {0}, sum[2], other = block_of(a, i);
      char *place = (char *)c + BLOCK_BYTES * (i + j);
      slice_product(BLOCK_BITS, part, slices, &other);
      memcpy(sum, place, sizeof sum);
      sum[0] ^= part[0], sum[1] ^= part[1];
      memcpy(place, sum, sizeof sum);
    }
  }
}

/* floor(c / t^m), in all the words of r. */
static void upper_half(const field *f, fe r, const wide c) {
  const int whole = f->bits / 64, part = f->bits % 64;
  for (int i = 0; i < FE_WORDS; i++) r[i] = c[whole + i] >> part | c[whole + i + 1] << 1 << (63 - part);
}

/* The blocks of an element reach past its limbs, where memory is undefined. */
static void padded(const field *f, fe r, const fe a) { fe_store(f, (uint32_t *)r, a); }

static void mul(const field *f, fe r, const fe a, const fe b) {
  wide c, multiple;
  fe x, y, quotient;
  padded(f, x, a);
  padded(f, y, b);
  product(f, c, x, y);
  upper_half(f, quotient, c);
  product(f, multiple, quotient, f->gf2.barrett);
  upper_half(f, quotient, multiple);
  product(f, multiple, quotient, (const uint64_t *)f->modulus);
  fe_add(f, r, c, multiple);
}

/* In a field of one word, shifting and adding is several times faster than three products. */
static void mul_word(const field *f, fe r, const fe a, const fe b) {
  const uint64_t modulus = ((const uint64_t *)f->modulus)[0];
  uint64_t sum = 0;
  for (int i = f->bits - 1; i >= 0; i--) {
    sum = sum << 1 ^ (modulus & mask_of_bit(sum >> (f->bits - 1)));
    sum ^= a[0] & mask_of_bit(b[0] >> i);
  }
  r[0] = sum, r[1] = 0;
}

void gf2_any_init(field *f) {
  f->op.mul = f->bits < 64 ? mul_word : mul;
  // Long division of t^2m, a bit at a time.
  natural rest;
  field_order(f, rest);
  for (int i = f->bits; i >= 0; i--) {
    const uint32_t bit = natural_bit(rest, f->bits);
    f->gf2.barrett[i / 64] |= (uint64_t)bit << i % 64;
    for (int k = 0; bit && k < NATURAL_LIMBS; k++) rest[k] ^= f->modulus[k];
    natural_add(rest, rest, rest, ~(mask)0, NATURAL_LIMBS);
  }
}

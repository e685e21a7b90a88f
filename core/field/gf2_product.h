/* Products of polynomials over GF(2) of degree below m, before reduction. WebAssembly has no carry-less multiply,
 * so both multipliers are combs that move a byte at a time: the shift is then one shuffle a vector.
 * A polynomial is n = vectors(m) vectors, least significant first, and a product is 2n. m + 7 must fit n vectors. */
#pragma once

#include "field/field.h"

INLINE int vectors(int m) { return (m + 127) / 128; }
INLINE int product_vectors(int m) { return (2 * m + 126) / 128; }

/* Hiding how an address came about makes the constant offsets from it part of the load instructions. */
INLINE const void *row_at(const void *base, int offset) {
  const char *row = (const char *)base + offset;
  __asm__("" : "+r"(row));
  return row;
}

INLINE void shift_product_up(int m, vec c[]) {
  UNROLLED_FOR (int i = product_vectors(m) - 1; i >= 0; i--) c[i] = vec_byte_up(i ? c[i - 1] : vec_zero(), c[i]);
}

/* Squaring puts a zero between the bits: each nibble becomes a byte. */
INLINE void spread(int m, vec c[], const vec a[]) {
  const vec spaced =
      (vec)(vec8){0x00, 0x01, 0x04, 0x05, 0x10, 0x11, 0x14, 0x15, 0x40, 0x41, 0x44, 0x45, 0x50, 0x51, 0x54, 0x55};
  UNROLLED_FOR (int i = 0; i < vectors(m); i++) {
    vec low = vec_lookup(spaced, vec_low_nibbles(a[i])), high = vec_lookup(spaced, vec_low_nibbles(a[i] >> 4));
    c[2 * i] = vec_zip8(low, high, 0);
    c[2 * i + 1] = vec_zip8(low, high, 1);
  }
}

/* ---- By lookups in memory. The addresses depend on a. ---- */

/* multiple[half][i][u] is vector i of u t^(4 half) b, for each nibble u. Entries for u = 0 are never written, and
 * must start as zero. */
typedef struct {
  vec multiple[2][FE_VECTORS][16];
} nibble_rows;

/* offset[half][k] is 16 times the low or high nibble of byte k: where its entry starts. */
typedef struct {
  uint8_t offset[2][16 * FE_VECTORS] ALIGNED;
} nibble_offsets;

void build_nibble_rows(nibble_rows *rows, const vec b[], int n);

INLINE void build_nibble_offsets(int m, nibble_offsets *offsets, const vec a[]) {
  const vec high_nibbles = vec_splat(0xf0f0f0f0f0f0f0f0);
  UNROLLED_FOR (int i = 0; i < vectors(m); i++) {
    ((vec *)offsets->offset[0])[i] = a[i] << 4 & high_nibbles;
    ((vec *)offsets->offset[1])[i] = a[i] & high_nibbles;
  }
}

/* V8 moves loads to the top of a block and their uses to the bottom, and then runs out of registers. Volatile loads
 * and a store after each sum pin them together. */
static volatile vec pinned;

/* c = c t^8 + the rows that byte k of the lowest `used` vectors of each a names, over `terms` products. */
INLINE void nibble_step(int m, vec c[], const nibble_rows rows[], const nibble_offsets a[], int terms, int k,
                        int used) {
  const int n = vectors(m);
  const uint8_t *offsets = row_at(a, k);
  shift_product_up(m, c);
  UNROLLED_FOR (int term = 0; term < terms; term++) {
    UNROLLED_FOR (int j = 0; j < used; j++) {
      const uint8_t *offset = offsets + sizeof *a * term + 16 * j;
      const volatile vec *low = row_at(rows[term].multiple[0], offset[0]);
      const volatile vec *high = row_at(rows[term].multiple[1], offset[16 * FE_VECTORS]);
      UNROLLED_FOR (int i = 0; i < n; i++) {
        if (i + j >= product_vectors(m)) continue;
        c[i + j] ^= vec_opaque(low[16 * i] ^ high[16 * i]);
        if (n > 2) pinned = c[i + j];
      }
    }
  }
}

INLINE void nibble_product(int m, vec c[], const nibble_rows rows[], const nibble_offsets a[], int terms) {
  const int n = vectors(m), top_bytes = ceil_div(m, 8) - 16 * (n - 1);
  ROLLED_FOR (int k = 15; k >= top_bytes; k--) nibble_step(m, c, rows, a, terms, k, n - 1);
  ROLLED_FOR (int k = top_bytes - 1; k >= 0; k--) nibble_step(m, c, rows, a, terms, k, n);
}

/* For a prepared constant, rows[n u + i] is vector i of u b for each byte u: half the lookups, and no rows to build. */
INLINE void byte_step(int m, vec c[], const vec rows[], const uint8_t a[], int k, int used) {
  const int n = vectors(m);
  const uint8_t *bytes = row_at(a, k);
  shift_product_up(m, c);
  UNROLLED_FOR (int j = 0; j < used; j++) {
    const volatile vec *row = row_at(rows, (int)sizeof(vec) * n * bytes[16 * j]);
    UNROLLED_FOR (int i = 0; i < n; i++) {
      if (i + j >= product_vectors(m)) continue;
      c[i + j] ^= row[i];
      if (n > 2) pinned = c[i + j];
    }
  }
}

INLINE void byte_product(int m, vec c[], const vec rows[], const uint8_t a[]) {
  const int n = vectors(m), top_bytes = ceil_div(m, 8) - 16 * (n - 1);
  ROLLED_FOR (int k = 15; k >= top_bytes; k--) byte_step(m, c, rows, a, k, n - 1);
  ROLLED_FOR (int k = top_bytes - 1; k >= 0; k--) byte_step(m, c, rows, a, k, n);
}

/* ---- Table-free: the same lookups, made inside registers. ----
 * Transposed, the 16 rows u b become one vector for each byte position: slice j has byte j of u b in lane u. One
 * vec_lookup then takes that byte for 16 nibbles of a at once, and slices are read in a fixed order. */

/* For the lowest `bytes` positions, rounded up to a multiple of 8. */
void build_slices(vec slices[], const vec b[], int bytes);

INLINE void slice_step(int m, vec c[], const vec slices[], const vec nibbles[], int k, int used) {
  const int n = vectors(m);
  const volatile vec *from_k = row_at(slices, (int)sizeof(vec) * k);
  shift_product_up(m, c);
  UNROLLED_FOR (int j = 0; j < used; j++) {
    const vec slice = from_k[16 * j];
    UNROLLED_FOR (int i = 0; i < n; i++) {
      if (i + j >= product_vectors(m)) continue;
      c[i + j] = vec_opaque(c[i + j] ^ vec_lookup(slice, nibbles[i]));
      if (n > 3) pinned = c[i + j];
    }
  }
}

/* c = the product of b and the polynomial whose bytes are these nibbles. */
INLINE void slice_half(int m, vec c[], const vec slices[], const vec nibbles[]) {
  const int n = vectors(m), top_bytes = ceil_div(m + 3, 8) - 16 * (n - 1);

  ROLLED_FOR (int k = 15; k >= top_bytes; k--) slice_step(m, c, slices, nibbles, k, n - 1);
  ROLLED_FOR (int k = top_bytes - 1; k >= 0; k--) slice_step(m, c, slices, nibbles, k, n);
}

INLINE void slice_product(int m, vec c[], const vec slices[], const vec a[]) {
  vec nibbles[FE_VECTORS], high[2 * FE_VECTORS] = {0};
  UNROLLED_FOR (int i = 0; i < vectors(m); i++) nibbles[i] = vec_low_nibbles(a[i] >> 4);
  slice_half(m, high, slices, nibbles);
  UNROLLED_FOR (int i = 0; i < vectors(m); i++) nibbles[i] = vec_low_nibbles(a[i]);
  slice_half(m, c, slices, nibbles);
  UNROLLED_FOR (int i = 0; i < product_vectors(m); i++) c[i] ^= vec_bits_up(i ? high[i - 1] : vec_zero(), high[i], 4);
  if (vectors(m) > 3) pinned = vec_zero(); // it is not on the stack, so it would not be wiped
}

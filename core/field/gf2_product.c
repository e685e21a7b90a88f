/* What the two multipliers of gf2_product.h work out about one factor. It is the same for every modulus. */
#include "field/gf2_product.h"

void build_nibble_rows(nibble_rows *rows, const vec b[], int n) {
  vec below = vec_zero();
  ROLLED_FOR (int i = 0; i < n; i++) {
    const vec x = b[i];
    volatile vec *const out = (vec *)row_at(rows->multiple[0], (int)sizeof(vec) * 16 * i);
    UNROLLED_FOR (int half = 0; half < 2; half++) {
      vec row = vec_zero(); // in Gray-code order each row is one XOR from the last
      UNROLLED_FOR (int k = 1; k < 16; k++) {
        row = vec_opaque(row ^ vec_bits_up(below, x, 4 * half + __builtin_ctz((unsigned)k)));
        out[16 * FE_VECTORS * half + (k ^ k >> 1)] = row;
      }
    }
    below = x;
  }
}

/* Eight slices, from eight bytes each of b times 0 and 1, 2 and 3, 0 and 4, and 8 and 12, interleaved in pairs. Lane
 * u of a slice is b times (u mod 4), plus b times 4 (u div 4). */
INLINE void put_slices(volatile vec slices[], vec by01, vec by23, vec by04, vec by8c) {
  UNROLLED_FOR (int j = 0; j < 8; j++) {
    const vec units = vec_zip16(by01, by23, j >> 2), fours = vec_zip16(by04, by8c, j >> 2);
    const vec doubled = vec_zip8(fours, fours, j >> 1 & 1);
    slices[j] = vec_repeat32(units, j & 3) ^ vec_zip16(doubled, doubled, j & 1);
  }
}

void build_slices(vec slices[], const vec b[], int bytes) {
  vec below = vec_zero();
  ROLLED_FOR (; bytes > 0; bytes -= 16, slices += 16) {
    const vec by1 = *b++, by2 = vec_bits_up(below, by1, 1), by4 = vec_bits_up(below, by1, 2),
              by8 = vec_bits_up(below, by1, 3);
    below = by1;
    UNROLLED_FOR (int half = 0; half < 2; half++) {
      if (half && bytes <= 8) return;
      put_slices((vec *)row_at(slices, 0) + 8 * half, vec_zip8(vec_zero(), by1, half), vec_zip8(by2, by2 ^ by1, half),
                 vec_zip8(vec_zero(), by4, half), vec_zip8(by8, by8 ^ by4, half));
    }
  }
}

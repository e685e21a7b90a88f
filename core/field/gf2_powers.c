/* a -> a^(2^n) is linear over GF(2), so a table can replace a long run of squarings: for each nibble of a, the images
 * of its 16 values. The runs that have tables are those of gf2_inv; other lengths are made up from them. */
#include "field/kernel.h"

static int rows_per_table(const field *f) { return 32 * ceil_div(f->bits, 8); }

/* The image of t^i is the i-th power of the image of t. */
static void build(const field *f, vec rows[], int run) {
  const int n = f->limbs;
  fe of_t, image;
  fe_load_word(f, of_t, 2);
  plain_sqr_n(f, of_t, of_t, run);
  fe_copy(image, f->one);
  for (vec *nibble = rows; nibble < rows + n * rows_per_table(f); nibble += 16 * n) {
    for (int bit = 1; bit < 16; bit *= 2) {
      for (int i = 0; i < n * bit; i++) nibble[n * bit + i] = nibble[i] ^ ((const vec *)image)[i % n];
      fe_mul(f, image, image, of_t);
    }
  }
}

INLINE void apply_to(int n, const field *f, fe a, const vec rows[]) {
  const uint8_t *bytes = (const uint8_t *)a;
  vec sum[FE_VECTORS] = {0};
  ROLLED_FOR (int k = 0; 8 * k < f->bits; k++, rows += 32 * n) {
    const vec *low = rows + n * (bytes[k] & 15), *high = rows + n * (16 + (bytes[k] >> 4));
    UNROLLED_FOR (int i = 0; i < n; i++) sum[i] ^= low[i] ^ high[i];
  }
  UNROLLED_FOR (int i = 0; i < n; i++) ((vec *)a)[i] = sum[i];
}

static void apply(const field *f, fe a, const vec rows[]) {
  switch (f->limbs) {
  case 2: apply_to(2, f, a, rows); break;
  case 3: apply_to(3, f, a, rows); break;
  case 4: apply_to(4, f, a, rows); break;
  default: apply_to(5, f, a, rows);
  }
}

void gf2_long_sqr_n_var(const field *f, fe r, const fe a, int n) {
  power_tables *tables = f->gf2.powers;
  fe_copy(r, a);
  for (int i = 0, run = (f->bits - 1) / 2; run >= SHORTEST_TABLED_RUN; i++, run /= 2) {
    vec *rows = tables->rows + i * f->limbs * rows_per_table(f);
    if (n >= run && !tables->built[i]) build(f, rows, run), tables->built[i] = true;
    for (; n >= run; n -= run) apply(f, r, rows);
  }
  if (n) plain_sqr_n(f, r, r, n);
}

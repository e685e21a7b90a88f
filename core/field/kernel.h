/* What the kernels share. Nothing outside field/ includes this. */
#pragma once

#include "field/field.h"

/* Each fills in a field whose `binary`, `bits` and `modulus` are set. The tuned ones decline a modulus that they do
 * not know. */
bool fp_tuned_init(field *f);
void fp_any_init(field *f);
bool gf2_tuned_init(field *f, bool table_free);
void gf2_any_init(field *f);

/* Takes over the operations that `ops` has. Those that no kernel supplies are made from simpler ones. */
void field_adopt(field *f, const field_ops *ops);

void plain_sqr_n(const field *f, fe r, const fe a, int n);

/* For every binary kernel: elements are the polynomials themselves, in `limbs` vectors. */
void gf2_common_init(field *f);

/* r = a^(2^n), by tables for the long runs of an inversion. They are built on first use. */
enum { SHORTEST_TABLED_RUN = 7, MAX_POWER_TABLES = 6 };
typedef struct power_tables {
  vec *rows; // room for POWER_TABLE_VECTORS(m)
  bool built[MAX_POWER_TABLES];
} power_tables;
void gf2_long_sqr_n_var(const field *f, fe r, const fe a, int n);

/* The runs are (m - 1) / 2^i for i >= 1, down to SHORTEST_TABLED_RUN. A table has 16 rows a nibble. */
#define POWER_TABLE_COUNT(m) (4 + ((m)-1 >= SHORTEST_TABLED_RUN << 5) + ((m)-1 >= SHORTEST_TABLED_RUN << 6))
#define POWER_TABLE_VECTORS(m) (POWER_TABLE_COUNT(m) * (((m) + 7) / 8 * 32) * (((m) + 127) / 128))

/* A field that counts each operation, and has an inner field carry it out. */
#pragma once

#include "curve/curve.h"

/* Field operations, then group operations. */
typedef struct {
  int32_t mul, mul_fixed, sqr, inv, add, dbl, tpl, frobenius;
} counts;

typedef struct {
  field field;
  const field *inner;
  counts *by_phase; // PHASE_COUNT of them
  const phase *now;
  /* Variable-time formulas find their special cases by testing for zero. `met_zero` records a test that says yes; with
   * `ignores_zeros` none does, so the counts are those of points in general position, and the values are of no use. */
  bool met_zero, ignores_zeros;
} counting_field;

void counting_field_init(counting_field *c, const field *inner, counts by_phase[], const phase *now);

#include "mul/parts.h"

/* Montgomery's ladder: high = low + P throughout, and every bit costs one addition and one doubling. It starts from
 * the identity, so k = 0 and leading zeros need no case. Nothing here depends on a digit but masks; whether the run
 * is constant-time is up to the group and the field. */
static void run_ladder(curve *e, point *r, const table *t, const chain *c) {
  const group *g = e->group;
  point base, low, high;
  point_copy(&base, &t->base[0]);
  point_copy(&low, &t->identity);
  point_copy(&high, &t->points[0]);
  // A constant-time recoding has absorbed the sign. In any other the top digit is +-1.
  if (t->method->timing != TIMING_CONSTANT && c->length && c->columns[c->length - 1].digit[0] < 0) {
    g->neg(e, &high, &high);
    if (g->recover) g->neg(e, &base, &base);
  }
  low.affine = high.affine = false; // so that each step takes the same formulas

  mask swapped = 0;
  for (int i = c->length - 1; i >= 0; i--) {
    const mask bit = mask_of_bit((uint64_t)c->columns[i].digit[0]);
    e->column = i;
    point_swap(e->field, &low, &high, swapped ^ bit);
    swapped = bit;
    g->add(e, &high, &high, &low);
    g->dbl(e, &low, &low);
  }
  point_swap(e->field, &low, &high, swapped);

  e->phase = PHASE_CONVERT;
  if (g->recover) g->recover(e, r, &low, &high, &base);
  else g->leave(e, r, &low);
}

const driver montgomery_ladder = {run_ladder, FAMILY_LADDER};

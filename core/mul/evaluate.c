/* The drivers that skip what is zero. */
#include "mul/parts.h"

/* Adds +-p to the accumulator r, or loads it there if r is still empty. */
static void accumulate(const curve *e, point *r, bool empty, const point *p, bool negate) {
  point negative;
  if (negate) e->group->neg(e, &negative, p), p = &negative;
  if (empty) e->group->load(e, r, p);
  else e->group->add(e, r, r, p);
}

static void finish(curve *e, point *r, const table *t, bool empty) {
  e->phase = PHASE_CONVERT;
  e->group->leave(e, r, empty ? &t->identity : r);
}

/* Horner's scheme from the top: times the radix, then plus the column's points. A run of Frobenius maps is put off
 * until its result is needed, and then made in one call. */
void evaluate_chain_var(curve *e, point *r, const table *t, const chain *c) {
  const group *g = e->group;
  bool empty = true;
  int frobenius_due = 0;
  for (int i = c->length - 1; i >= 0; i--) {
    const column *now = &c->columns[i];
    const bool is_zero = !now->digit[0] && !now->digit[1];
    e->column = i;
    if (!empty) {
      if (now->radix == RADIX_TAU) frobenius_due++;
      else (now->radix == 2 ? g->dbl : g->tpl)(e, r, r);
    }
    if (is_zero && i) continue;
    if (frobenius_due) g->frobenius(e, r, r, frobenius_due), frobenius_due = 0;
    for (int row = 0; row < c->rows && !is_zero; row++) {
      const int entry = t->method->alphabet->entry(t, now->digit, row);
      if (!entry) continue;
      accumulate(e, r, empty, &t->points[abs_int(entry) - 1], entry < 0);
      empty = false;
    }
  }
  finish(e, r, t, empty);
}

/* From the lowest bit: the powers 2^i P do not wait for the sum, which is why Smart's hardware runs this one. */
void evaluate_right_to_left_var(curve *e, point *r, const table *t, const chain *c) {
  point power;
  bool empty = true;
  point_copy(&power, &t->points[0]);
  for (int i = 0; i < c->length; i++) {
    const int digit = c->columns[i].digit[0];
    e->column = i;
    if (i) e->group->dbl(e, &power, &power);
    if (!digit) continue;
    accumulate(e, r, empty, &power, digit < 0);
    empty = false;
  }
  finish(e, r, t, empty);
}

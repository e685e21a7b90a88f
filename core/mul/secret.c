/* Signed fixed windows in constant time. The point is public, so its table is built as any other. */
#include "mul/parts.h"

enum { MULTIPLES = 1 << (SECRET_WINDOW - 1) };

/* ---- P, 2P, ..., 16P; for the comb, the same of 32^j P for every window j, which leaves no doubling to do ---- */

static void window_shape(table *t) { t->size = t->count = MULTIPLES; }
static void comb_shape(table *t) { t->size = MULTIPLES, t->count = MULTIPLES * secret_window_count(t->length); }

static void build(const curve *e, table *t, const point bases[]) {
  point_copy(&t->points[0], &bases[0]);
  for (point *multiples = t->points; multiples < t->points + t->count; multiples += MULTIPLES) {
    if (multiples > t->points) e->group->dbl(e, &multiples[0], &multiples[-1]);
    for (int i = 2; i <= MULTIPLES; i++) {
      if (i % 2) e->group->add(e, &multiples[i - 1], &multiples[i - 2], &multiples[0]);
      else e->group->dbl(e, &multiples[i - 1], &multiples[i / 2 - 1]);
    }
  }
}

const alphabet secret_window_alphabet = {window_shape, build, NULL};
const alphabet secret_comb_alphabet = {comb_shape, build, NULL};

/* r = digit times the point whose multiples these are, having read them all. */
static void look_up(const curve *e, point *r, const point *identity, const point multiples[], int digit) {
  const field *f = e->field;
  const mask negative = mask_of_sign((uint64_t)digit);
  const uint64_t magnitude = ((uint64_t)digit ^ negative) - negative;
  const mask none = mask_of_zero(magnitude);
  vec chosen[MULTIPLES];
  uint64_t affine = 0, tag = 0;
  for (int i = 0; i < MULTIPLES; i++) {
    const mask take = mask_of_zero(magnitude - 1 - (uint64_t)i);
    chosen[i] = vec_splat(take);
    affine |= take & multiples[i].affine, tag |= take & (uint64_t)multiples[i].tag;
  }
  *r = (point){.affine = true, .tag = (int32_t)tag};
  for (int k = 0; k < f->vectors; k++) {
    vec x = vec_splat(none) & ((const vec *)identity->x)[k], y = vec_splat(none) & ((const vec *)identity->y)[k];
    UNROLLED_FOR (int i = 0; i < MULTIPLES; i++) {
      x |= chosen[i] & ((const vec *)multiples[i].x)[k];
      y |= chosen[i] & ((const vec *)multiples[i].y)[k];
    }
    ((vec *)r->x)[k] = x, ((vec *)r->y)[k] = y;
    ((vec *)r->z)[k] = ((vec *)r->t)[k] = vec_splat(mask_of_bit(affine)) & ((const vec *)f->one)[k];
  }
  point negated;
  e->group->neg(e, &negated, r);
  point_take(r, &negated, negative);
  r->affine = false;
}

/* When can the two points of an addition be equal? Let P have prime order n, and k < n. Before window j >= 1 is added
 * the accumulator is 32K times the power of 32 in hand, where 0 <= 32K <= n/32 + 32, and the digit d is at most 16 in
 * magnitude. If n >= 2^6, then 32K = d (mod n) only for K = d = 0, the identity, which add_secret always covers.
 * So only the last addition pays for the doubling that equal points need; on other curves all do. */
void run_secret_windows(curve *e, point *r, const table *t, const chain *c) {
  const bool is_comb = t->method->alphabet == &secret_comb_alphabet;
  const bool distinct = t->has_prime_order && t->length > SECRET_WINDOW + 1;
  for (int i = c->length - 1; i >= 0; i--) {
    const bool first = i == c->length - 1;
    e->column = i;
    if (!first && !is_comb) e->group->dbl(e, r, r);
    if (i % SECRET_WINDOW) continue;
    point addend;
    look_up(e, &addend, &t->identity, t->points + (is_comb ? i / SECRET_WINDOW * MULTIPLES : 0),
            c->columns[i].digit[0]);
    if (first) e->group->load(e, r, &addend);
    else e->group->add_secret(e, r, r, &addend, !distinct || i == 0);
  }
  e->phase = PHASE_CONVERT;
  e->group->leave(e, r, r);
}

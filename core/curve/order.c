#include "curve/order.h"

#include "curve/model.h"

bool field_is_small(const field *f) { return f->bits <= SMALL_FIELD_BITS; }

/* r = k p in the group's coordinates, where z = 0 marks the identity. */
static void times_var(const curve *e, point *r, const point *p, const natural k) {
  point addend;
  e->group->enter(e, &addend, p);
  point_identity(e, r);
  e->group->enter(e, r, r);
  for (int i = natural_bits_var(k) - 1; i >= 0; i--) {
    e->group->dbl(e, r, r);
    if (natural_bit(k, i)) e->group->add(e, r, r, &addend);
  }
}

void point_times_var(const curve *e, point *r, const point *p, const natural k) {
  times_var(e, r, p, k);
  e->group->leave(e, r, r);
}

bool annihilates_var(const curve *e, const natural k, const point *p) {
  point product;
  times_var(e, &product, p, k);
  return fe_is_zero_var(e->field, product.z);
}

bool point_sample_var(const curve *e, point *r, uint64_t seed) {
  fe x;
  fe_sample_var(e->field, x, seed);
  return point_lift_var(e, r, x, 0);
}

uint32_t point_order_var(const curve *e, const point *p, uint32_t multiple) {
  for (uint32_t prime = 2, rest = multiple; rest > 1; prime++) {
    if (prime * prime > rest) prime = rest;
    for (; rest % prime == 0; rest /= prime) {
      if (annihilates_var(e, (natural){multiple / prime}, p)) multiple /= prime;
    }
  }
  return multiple;
}

/* The least i < limit for which start + i step is the identity, or `limit`. */
static uint32_t steps_to_identity_var(const curve *e, const point *start, const point *step, uint32_t limit) {
  point walker, addend;
  uint32_t i = 0;
  e->group->enter(e, &walker, start);
  e->group->enter(e, &addend, step);
  for (; i < limit && !fe_is_zero_var(e->field, walker.z); i++) e->group->add(e, &walker, &walker, &addend);
  return i;
}

static uint32_t count_by_lifting_var(const curve *e, uint32_t q) {
  uint32_t count = 1;
  for (uint32_t name = 0; name < q; name++) {
    fe x;
    point p;
    fe_load_word(e->field, x, name);
    if (point_lift_var(e, &p, x, 0)) count += fe_is_zero_var(e->field, e->field->binary ? p.x : p.y) ? 1 : 2;
  }
  return count;
}

/* The group is Z/L x Z/d, where L is the largest order of a point and d divides both L and q - 1. Mostly that leaves
 * one candidate in Hasse's interval. At least one point in six has order L, so the samples miss it with a chance
 * below 2^-60. */
uint32_t count_points_var(const curve *e, point *largest) {
  enum { SAMPLES = 512 };
  natural order;
  field_order(e->field, order);
  const uint32_t q = order[0];
  uint32_t radius = 0, exponent = 1;
  while ((radius + 1) * (radius + 1) <= 4 * q) radius++;
  const uint32_t low = q + 1 - radius, high = q + 1 + radius;

  point_identity(e, largest);
  for (int seed = 0; seed < SAMPLES && 2 * exponent <= high; seed++) {
    point p, start;
    if (!point_sample_var(e, &p, (uint64_t)seed) || annihilates_var(e, (natural){exponent}, &p)) continue;
    point_times_var(e, &start, &p, (natural){low});
    const uint32_t own = point_order_var(e, &p, low + steps_to_identity_var(e, &start, &p, high - low));
    if (own > exponent) {
      exponent = own;
      *largest = p;
    }
  }

  uint32_t count = 0;
  for (uint32_t d = 1; d <= exponent && d * exponent <= high; d++) {
    if (d * exponent < low || exponent % d || (q - 1) % d) continue;
    if (count) return count_by_lifting_var(e, q);
    count = d * exponent;
  }
  return count;
}

static bool cofactor_is(const curve *e, uint32_t h) { return natural_bits_var(e->h) <= 32 && e->h[0] == h; }

bool order_divides_n_var(const curve *e, const point *p) {
  if (cofactor_is(e, 1) || point_equal_var(e, p, &e->base)) return true;
  if (e->model->is_multiple_var && e->n[0] % 2 && (cofactor_is(e, 2) || cofactor_is(e, 4)))
    return e->model->is_multiple_var(e, p, e->h[0]);
  return annihilates_var(e, e->n, p);
}

bool in_subgroup_var(const curve *e, const point *p) {
  if (!order_divides_n_var(e, p)) return false;
  // If n and h are coprime, only one subgroup has points of order dividing n.
  bigint n, h, quotient;
  bigint_from_natural(&n, e->n);
  bigint_from_natural(&h, e->h);
  if (e->n_is_prime && bigint_bits(&n) > 2) {
    bigint_divide(&quotient, &h, &h, &n);
    return !bigint_is_zero(&h) || !p->affine || pairs_trivially_var(e, p);
  }
  // Any other n is small enough to walk through.
  uint32_t common = e->n[0];
  for (uint32_t other = bigint_mod_small(&h, common); other;) {
    const uint32_t rest = common % other;
    common = other;
    other = rest;
  }
  return common == 1 || steps_to_identity_var(e, p, &e->base, e->n[0]) < e->n[0];
}

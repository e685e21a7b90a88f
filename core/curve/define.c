#include "curve/define.h"

#include "curve/formulas.h"
#include "curve/order.h"

static void open_fields(curve_storage *storage, const curve_spec *spec) {
  storage->curve = (curve){.field = &storage->fastest, .model = (model_id)spec->model, .column = -1};
  storage->curve.group = model_of(&storage->curve)->group;
  field_init(&storage->fastest, spec->binary, spec->modulus, FIELD_FASTEST);
  if (spec->binary) field_init(&storage->table_free, true, spec->modulus, FIELD_TABLE_FREE);
  else storage->table_free = storage->fastest;
}

/* Sets a and b, and for a Hessian model gives the point of order 3. */
static void open_weierstrass_form(curve *e, point *order_3, const curve_spec *spec) {
  const field *f = e->field;
  fe parameter;
  fe_load(f, parameter, spec->parameter);
  fe_load(f, e->a.value, spec->a);
  fe_load(f, e->b.value, spec->b);
  point_load(e, order_3, spec->order_3);
  if (e->model == MODEL_DIK3) dik3_init(e, parameter);
  if (e->model == MODEL_HESSIAN && !order_3->affine) hessian_weierstrass_form_var(e, order_3, parameter);
  fe_fix_var(f, &e->a, e->a.value, "a");
  fe_fix_var(f, &e->b, e->b.value, "b");
}

static void open_binary_constants(curve_storage *storage) {
  curve *e = &storage->curve;
  fe value;
  fe_sqrt_var(&storage->table_free, value, e->b.value);
  fe_fix_var(e->field, &e->root_b, value, "√b");
  fe_sqrt_var(&storage->table_free, value, value);
  fe_fix_var(e->field, &e->delta, value, "δ");
  fe_inv(&storage->table_free, value, value);
  fe_fix_var(e->field, &e->gamma, value, "γ");
  fe_prepare(&storage->fastest, &e->root_b, &storage->root_b);
  fe_prepare(&storage->table_free, &e->root_b, &storage->root_b);
  fe_prepare(&storage->fastest, &e->gamma, &storage->gamma);
}

static void open_group(curve *e, const curve_spec *spec) {
  bigint n, h, order;
  bigint_from_natural(&n, spec->n);
  bigint_from_natural(&h, spec->h);
  bigint_mul(&order, &n, &h);
  bigint_to_natural(e->order, &order);
  natural_copy(e->n, spec->n);
  natural_copy(e->h, spec->h);
  e->n_is_prime = spec->n_is_prime;
  point_load(e, &e->base, spec->base);
}

status curve_open_var(curve_storage *storage, const curve_spec *spec) {
  curve *e = &storage->curve;
  point order_3;
  open_fields(storage, spec);
  open_weierstrass_form(e, &order_3, spec);
  if (spec->binary) open_binary_constants(storage);
  if (e->model == MODEL_HESSIAN) hessian_init_var(e, &order_3);
  if (e->model == MODEL_HUFF && !huff_init_var(e, spec->other_root)) return STATUS_NO_SUCH_MODEL;
  open_group(e, spec);
  return STATUS_OK;
}

/* The discriminant is b on a binary curve, and 4a^3 + 27b^2 otherwise. */
static bool is_singular_var(const curve *e) {
  const field *f = e->field;
  if (f->binary) return fe_is_zero_var(f, e->b.value);
  fe cube, square;
  fe_sqr(f, cube, e->a.value);
  fe_mul(f, cube, cube, e->a.value);
  fe_sqr(f, square, e->b.value);
  fe_linear(f, cube, 4, cube, 27, square);
  return fe_is_zero_var(f, cube);
}

static status check_equation_var(curve_storage *storage, const curve_spec *spec) {
  curve *e = &storage->curve;
  point order_3;
  if (!spec->binary && spec->modulus[0] % 2 == 0) return STATUS_COMPOSITE_MODULUS;
  open_fields(storage, spec);
  const status field_status = field_check_var(e->field);
  if (field_status) return field_status;
  if (e->model == MODEL_HESSIAN) {
    if (!field_has_unique_cube_roots(e->field)) return STATUS_CUBES_NOT_UNIQUE;
    if (spec->binary && natural_zero_mask(spec->parameter)) return STATUS_SUPERSINGULAR;
  }
  open_weierstrass_form(e, &order_3, spec);
  return is_singular_var(e) ? STATUS_SINGULAR : STATUS_OK;
}

static bool agrees(const natural given, uint32_t value) {
  return natural_zero_mask(given) || (natural_bits_var(given) <= 32 && given[0] == value);
}

/* w is the Weierstrass form. Its base is set if the spec has none. */
static status complete_small_group_var(curve *w, curve_spec *spec, bool has_base) {
  point largest;
  const uint32_t count = count_points_var(w, &largest), exponent = point_order_var(w, &largest, count);
  if (count == 1) return STATUS_TRIVIAL_GROUP;
  uint32_t n = exponent;
  if (has_base) n = point_order_var(w, &w->base, count);
  else if (spec->n[0]) n = spec->n[0];
  else if (spec->h[0]) n = count / spec->h[0];
  if (n < 2 || exponent % n) return natural_zero_mask(spec->n) ? STATUS_WRONG_COFACTOR : STATUS_WRONG_ORDER;
  if (!agrees(spec->n, n)) return STATUS_WRONG_ORDER;
  if (!agrees(spec->h, count / n)) return STATUS_WRONG_COFACTOR;
  if (!has_base) point_times_var(w, &w->base, &largest, (natural){exponent / n});
  spec->n[0] = n, spec->h[0] = count / n;
  spec->n_is_prime = is_prime_var(spec->n);
  return STATUS_OK;
}

/* Whether n (h + offset) lies in Hasse's interval: its distance from q + 1 is at most 2 sqrt(q). */
static bool within_hasse_var(const bigint *q, const bigint *n, const bigint *h, int offset) {
  bigint product, trace, square, bound;
  bigint_mul(&product, n, h);
  bigint_combine(&trace, 1, &product, offset, n);
  bigint_sub(&trace, &trace, q);
  bigint_add_small(&trace, -1);
  bigint_mul(&square, &trace, &trace);
  bigint_combine(&bound, 4, q, 0, q);
  return bigint_compare(&square, &bound) <= 0;
}

/* h = (q + 1)/n, rounded: if any multiple of n lies in Hasse's interval, n h does. */
static void nearest_cofactor_var(bigint *h, const bigint *q, const bigint *n) {
  bigint numerator, denominator;
  bigint_combine(&numerator, 2, q, 1, n);
  bigint_add_small(&numerator, 2);
  bigint_combine(&denominator, 2, n, 0, n);
  bigint_divide(h, &numerator, &numerator, &denominator);
}

/* The quadratic twist of a Weierstrass form, good for sampling and adding points only. */
static void twist_var(curve *r, const curve *w) {
  const field *f = w->field;
  fe d, power, a, b;
  uint64_t seed = 0;
  do fe_sample_var(f, d, seed++);
  while (f->binary ? !fe_trace(f, d) : fe_sqrt_var(f, power, d));

  *r = *w;
  if (f->binary) {
    fe_add(f, a, w->a.value, d);
  } else {
    fe_sqr(f, power, d);
    fe_mul(f, a, w->a.value, power);
    fe_mul(f, power, power, d);
    fe_mul(f, b, w->b.value, power);
    fe_fix_var(f, &r->b, b, "b");
  }
  fe_fix_var(f, &r->a, a, "a");
}

/* Whether k annihilates the whole group. If it does not, it fails on half of the points or more. */
static bool annihilates_group_var(const curve *e, const natural k) {
  enum { SAMPLES = 40 };
  point p;
  for (int seed = 0, tried = 0; tried < SAMPLES; seed++) {
    if (!point_sample_var(e, &p, (uint64_t)seed)) continue;
    if (!annihilates_var(e, k, &p)) return false;
    tried++;
  }
  return true;
}

/* Several N in Hasse's interval may annihilate a group that is far from cyclic. But for q > 49 only the true order
 * does so while 2q + 2 - N annihilates the twist (Cremona and Sutherland, "On a theorem of Mestre and Schoof"). */
static bool is_group_order_var(const curve *w, const bigint *q) {
  curve twist;
  bigint order;
  natural twist_order;
  bigint_from_natural(&order, w->order);
  bigint_combine(&order, 2, q, -1, &order);
  bigint_add_small(&order, 2);
  bigint_to_natural(twist_order, &order);
  twist_var(&twist, w);
  return annihilates_group_var(w, w->order) && annihilates_group_var(&twist, twist_order);
}

/* w is the Weierstrass form. The spec has G and n, and gets h if it has none. */
static status complete_large_group_var(const curve *w, curve_spec *spec) {
  if (!annihilates_var(w, spec->n, &w->base)) return STATUS_WRONG_ORDER;
  if (!is_prime_var(spec->n)) return STATUS_COMPOSITE_ORDER;
  spec->n_is_prime = true;

  natural size;
  bigint q, n, h;
  field_order(w->field, size);
  bigint_from_natural(&q, size);
  bigint_from_natural(&n, spec->n);
  bigint_from_natural(&h, spec->h);
  const bool has_cofactor = !bigint_is_zero(&h);
  if (!has_cofactor) nearest_cofactor_var(&h, &q, &n);
  if (!within_hasse_var(&q, &n, &h, 0)) return STATUS_OUTSIDE_HASSE;
  bigint_to_natural(spec->h, &h);

  // The group's order is a multiple of n in the interval, so the only such multiple is that order.
  if (!within_hasse_var(&q, &n, &h, -1) && !within_hasse_var(&q, &n, &h, 1)) return STATUS_OK;
  if (!has_cofactor) return STATUS_COFACTOR_NEEDED;
  return is_group_order_var(w, &q) ? STATUS_OK : STATUS_WRONG_COFACTOR;
}

status curve_define_var(curve_storage *scratch, curve_spec *spec) {
  curve *e = &scratch->curve, w;
  status result = check_equation_var(scratch, spec);
  if (result) return result;
  curve_open_var(scratch, spec);
  const bool has_base = spec->base[2][0];
  if (!has_base) point_identity(e, &e->base);
  else if (point_import_var(e, &e->base, spec->base)) return STATUS_BASE_OFF_CURVE;

  curve_weierstrass_form(&w, e);
  result = field_is_small(e->field) ? complete_small_group_var(&w, spec, has_base) : complete_large_group_var(&w, spec);
  if (result) return result;
  point_from_weierstrass(e, &e->base, &w.base);
  point_store(e, spec->base, &e->base);
  return STATUS_OK;
}

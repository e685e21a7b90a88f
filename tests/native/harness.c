#include "harness.h"

void fail(const char *what, const char *file, int line) {
  (void)fprintf(stderr, "%s:%d: %s does not hold\n", file, line, what);
  abort();
}

/* `spec` is that of a Weierstrass form, but for its model and parameters. */
static void visit_derived(void (*visit)(const domain *d), const curve_spec *spec) {
  static domain d;
  io.spec = *spec;
  export_curve_open(&d);
  memcpy(io.p, spec->base, sizeof io.p);
  export_point_from_weierstrass(&d);
  memcpy(io.spec.base, io.r, sizeof io.r);
  export_curve_open(&d);
  visit(&d);
}

void for_each_model(void (*visit)(const domain *d)) {
  static domain d;
  curve_spec spec = io.spec;
  export_curve_open(&d);
  visit(&d);
  if (!is_weierstrass_form(curve_of(&d)->model)) return;
  spec.derived = true;
  for (int index = 0; model_at(index); index++) {
    if (!export_curve_derive(&d, index, false)) continue;
    spec.model = (uint32_t)index;
    memcpy(spec.parameters, io.spec.parameters, sizeof spec.parameters);
    visit_derived(visit, &spec);
  }
}

void for_each_curve(void (*visit)(const domain *d)) {
  static domain scratch;
  int count = 0;
  for (; fread(&io.spec, sizeof io.spec, 1, stdin) == 1; count++) {
    CHECK(export_curve_define(&scratch) == STATUS_OK);
    for_each_model(visit);
  }
  CHECK(count > 0);
}

void set_scalar(bigint *k, int limbs, bool negative, uint64_t seed) {
  k->length = limbs;
  k->negative = negative && limbs;
  for (int i = 0; i < limbs; i++) k->limb[i] = (uint32_t)(seed = scramble(seed));
}

bool can_multiply(const method *m, const domain *d) { return m->driver && has_features(d, m->needs); }

/* sum += k p, on the Weierstrass form. */
static void add_multiple(const domain *d, point *sum, const natural xyz[3], const bigint *k) {
  const curve *w = &d->weierstrass;
  point p, product;
  point_load(curve_of(d), &p, xyz);
  point_to_weierstrass_var(curve_of(d), &p, &p);
  if (k->negative) point_negate_var(w, &p, &p);
  point_identity(w, &product);
  w->group->enter(w, &p, &p);
  w->group->enter(w, &product, &product);
  for (int i = 32 * k->length - 1; i >= 0; i--) {
    w->group->dbl(w, &product, &product);
    if (natural_bit(k->limb, i)) w->group->add(w, &product, &product, &p);
  }
  w->group->leave(w, &product, &product);
  point_add_var(w, sum, sum, &product);
}

void check_method(const domain *d, const method *m, int w, bool traced) {
  static vec block[1 << 16];
  point sum;
  natural expected[3];
  point_identity(&d->weierstrass, &sum);
  add_multiple(d, &sum, io.p, &io.k[0]);
  if (m->kind == KIND_JOINT) add_multiple(d, &sum, io.q, &io.k[1]);
  point_from_weierstrass(curve_of(d), &sum, &sum);
  point_store(curve_of(d), expected, &sum);

  io.costs[0] = 7;
  io.costs[1] = 12;
  io.costs[2] = 10;
  if (traced)
    export_trace(d, m, w, false, block, sizeof block, TRACE_COUNTS_ONLY + (int)(bigint_limb(&io.k[0], 0) % 16));
  else export_multiply(d, m, w);
  if (memcmp(io.r, expected, sizeof expected) != 0) fail("the product", m->name, w);
}

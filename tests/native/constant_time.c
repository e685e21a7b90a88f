/* Run under Valgrind, which reports every branch and address that depends on undefined memory. Here the secrets are
 * marked undefined. With no argument this runs all that claims to be constant-time; with one, the method so named. */
#include <valgrind/memcheck.h>

#include "curve/models/binary/binary.h"
#include "curve/models/huff/huff.h"
#include "harness.h"

static const char *wanted;
static int runs;

static void multiply_secretly(const domain *d, const method *m, const point *p, int limbs) {
  bigint *k = &io.k[0];
  point_store(curve_of(d), io.p, p);
  set_scalar(k, limbs, false, (uint64_t)runs++);
  (void)VALGRIND_MAKE_MEM_UNDEFINED(k->limb, sizeof k->limb);
  (void)VALGRIND_MAKE_MEM_UNDEFINED(&k->negative, sizeof k->negative);
  export_multiply(d, m, method_default_window(m, d));
}

static void sign_secretly(const domain *d) {
  for (int i = 0; i < 3; i++) natural_shift_down(io.p[i], curve_of(d)->n, i + 1);
  natural_copy(io.q[0], io.p[0]);
  (void)VALGRIND_MAKE_MEM_UNDEFINED(io.p, sizeof io.p);
  (void)VALGRIND_MAKE_MEM_UNDEFINED(io.q, sizeof io.q);
  export_ecdsa_sign(d);
  export_ecdsa_reduce(d);
  runs++;
}

static void visit(const domain *d) {
  const curve *e = curve_of(d);
  const int limbs = ceil_div(natural_bits_var(e->order), 32);
  // A point of order 2 takes the paths for points outside the subgroup.
  point outside;
  const bool has_outside = e->model == &binary_model && e->field->bits < 200 && point_lift_var(e, &outside, (fe){0}, 0);
  for (int i = 0; method_at(i); i++) {
    const method *m = method_at(i);
    if (!can_multiply(m, d) || (wanted ? strcmp(m->name, wanted) != 0 : m->timing != TIMING_CONSTANT)) continue;
    if (e->group == &huff_group && e->field->bits > 200) continue;
    multiply_secretly(d, m, &e->base, limbs + i % 2);
    if (has_outside) multiply_secretly(d, m, &outside, limbs);
  }
  if (!wanted) sign_secretly(d);
}

int main(int argc, char **argv) {
  CHECK(RUNNING_ON_VALGRIND);
  wanted = argc > 1 ? argv[1] : NULL;
  for_each_curve(visit);
  CHECK(runs > 0);
  printf("%d runs on secrets\n", runs);
  return 0;
}

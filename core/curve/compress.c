/* Point compression: Certicom Research, "SEC 1: Elliptic Curve Cryptography", sections 2.3.3 and 2.3.4. */
#include "curve/curve.h"

uint32_t point_sign_var(const curve *e, const point *p) {
  const field *f = e->field;
  if (!f->binary) return fe_parity(f, p->y);
  fe quotient;
  fe_div(f, quotient, p->y, p->x);
  return fe_parity(f, quotient);
}

/* y/x solves z^2 + z = x + a + b/x^2. */
static bool binary_lift_var(const curve *e, fe y, const fe x, uint32_t sign) {
  const field *f = e->field;
  if (fe_is_zero_var(f, x)) {
    fe_copy(y, e->root_b.value);
    return true; // the point is its own negative, so the sign says nothing
  }
  fe c;
  fe_div(f, c, e->root_b.value, x);
  fe_sqr(f, c, c);
  fe_add(f, c, c, x);
  fe_add(f, c, c, e->a.value);
  if (!fe_solve_quadratic_var(f, y, c)) return false;
  fe_linear(f, y, 1, y, (int)sign, f->one);
  fe_mul(f, y, y, x);
  return true;
}

static bool prime_lift_var(const curve *e, fe y, const fe own_x, uint32_t sign) {
  const field *f = e->field;
  fe x, square;
  fe_copy(x, own_x);
  if (e->model == MODEL_DIK3) fe_add(f, x, x, e->dik3.u.value);
  fe_sqr(f, square, x);
  fe_add(f, square, square, e->a.value);
  fe_mul(f, square, square, x);
  fe_add(f, square, square, e->b.value);
  if (!fe_sqrt_var(f, y, square)) return false;
  if (fe_parity(f, y) != sign) fe_times(f, y, -1, y);
  return fe_parity(f, y) == sign;
}

bool point_lift_var(const curve *e, point *r, const fe x, uint32_t sign) {
  *r = (point){.affine = true};
  fe_copy(r->x, x);
  fe_copy(r->z, e->field->one);
  return (e->field->binary ? binary_lift_var : prime_lift_var)(e, r->y, x, sign);
}

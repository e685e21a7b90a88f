/* The Weil pairing, by Miller's algorithm: it tells the multiples of G from other points of the same prime order. */
#include "curve/order.h"

typedef struct {
  fe over, under;
} fraction;

/* a += b, and the value is multiplied by the line through them over the vertical at their sum, both taken at q. */
static void add_with_line_var(const curve *e, fraction *value, point *a, const point *b, const point *q) {
  const field *f = e->field;
  point sum, other = *b;
  fe line, run, rise, height;
  point_add_var(e, &sum, a, b);
  fe_sub(f, line, q->x, a->x);
  if (sum.affine) {
    if (point_equal_var(e, a, b)) point_negate_var(e, &other, &sum); // the tangent's other point
    fe_sub(f, run, other.x, a->x);
    fe_sub(f, rise, other.y, a->y);
    fe_sub(f, height, q->y, a->y);
    fe_mul_sub(f, line, height, run, line, rise);
    fe_mul(f, value->under, value->under, run);
    fe_sub(f, run, q->x, sum.x);
    fe_mul(f, value->under, value->under, run);
  }
  fe_mul(f, value->over, value->over, line);
  *a = sum;
}

/* The function with divisor n(p) - n(O), at q. */
static void miller_var(const curve *e, fraction *value, const point *p, const point *q) {
  point multiple = *p;
  fe_copy(value->over, e->field->one);
  fe_copy(value->under, e->field->one);
  for (int i = natural_bits_var(e->n) - 2; i >= 0; i--) {
    fe_sqr(e->field, value->over, value->over);
    fe_sqr(e->field, value->under, value->under);
    add_with_line_var(e, value, &multiple, &multiple, q);
    if (natural_bit(e->n, i)) add_with_line_var(e, value, &multiple, p, q);
  }
}

/* The pairing is -f_G(p) / f_p(G). A line can vanish only at a multiple of the point that it was drawn for. */
bool pairs_trivially_var(const curve *e, const point *p) {
  const field *f = e->field;
  fraction at_p, at_g;
  fe left, right;
  miller_var(e, &at_p, &e->base, p);
  miller_var(e, &at_g, p, &e->base);
  fe_mul(f, left, at_p.over, at_g.under);
  fe_mul(f, right, at_g.over, at_p.under);
  if (fe_is_zero_var(f, left) || fe_is_zero_var(f, right)) return true;
  fe_add(f, left, left, right);
  return fe_is_zero_var(f, left);
}

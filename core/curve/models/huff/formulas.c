/* The group law on aX(Y^2 + fYZ + Z^2) = bY(X^2 + fXZ + Z^2) over a binary field, with identity O = (0 : 0 : 1):
 * Devigne and Joye, "Binary Huff Curves". Each formula is right unless it gives (0 : 0 : 0), and then the chord and
 * tangent construction, which has no exception, takes over. That is no rare case: on eight of the ten NIST curves
 * the subgroup of order n has a point at infinity. */
#include "curve/group.h"
#include "curve/models/huff/huff.h"

static bool vanishes_var(const field *f, const point *p) {
  return fe_is_zero_var(f, p->z) && fe_is_zero_var(f, p->x) && fe_is_zero_var(f, p->y);
}

/* F = aX(Y + Z)^2 + bY(X + Z)^2 + mu XYZ, the equation with everything on one side. */
void huff_residual(const curve *e, fe r, const point *p) {
  const field *f = e->field;
  fe ax, by, yz, xz, xyz;
  fe_mul_fixed(f, ax, p->x, &huff_of(e)->a);
  fe_mul_fixed(f, by, p->y, &huff_of(e)->b);
  fe_add(f, yz, p->y, p->z);
  fe_add(f, xz, p->x, p->z);
  fe_sqr(f, yz, yz);
  fe_sqr(f, xz, xz);
  fe_mul(f, xyz, p->x, p->y);
  fe_mul(f, xyz, xyz, p->z);
  fe_mul_sub(f, r, ax, yz, by, xz);
  fe_add_scaled(f, r, r, &huff_of(e)->mu, xyz);
}

/* The gradient of F: (a(Y + Z)^2 + mu YZ, b(X + Z)^2 + mu XZ, mu XY). r must not be p. */
static void gradient(const curve *e, point *r, const point *p) {
  const field *f = e->field;
  fe mu_z, square;
  fe_mul_fixed(f, mu_z, p->z, &huff_of(e)->mu);
  fe_mul_pair(f, r->x, r->y, p->y, p->x, mu_z);
  fe_add(f, square, p->y, p->z);
  fe_sqr(f, square, square);
  fe_add_scaled(f, r->x, r->x, &huff_of(e)->a, square);
  fe_add(f, square, p->x, p->z);
  fe_sqr(f, square, square);
  fe_add_scaled(f, r->y, r->y, &huff_of(e)->b, square);
  fe_mul(f, r->z, p->x, p->y);
  fe_mul_fixed(f, r->z, r->z, &huff_of(e)->mu);
}

/* The derivative of F at p, in the direction q. */
static void derivative(const curve *e, fe r, const point *p, const point *q) {
  point g;
  gradient(e, &g, p);
  fe_mul_sub(e->field, r, g.x, q->x, g.y, q->y);
  fe_mul(e->field, g.z, g.z, q->z);
  fe_add(e->field, r, r, g.z);
}

/* ip + jq, as vectors. */
static void combine(const field *f, point *r, const fe i, const point *p, const fe j, const point *q) {
  fe_mul_sub(f, r->x, i, p->x, j, q->x);
  fe_mul_sub(f, r->y, i, p->y, j, q->y);
  fe_mul_sub(f, r->z, i, p->z, j, q->z);
  r->affine = false;
}

/* The third point of the curve on the line through p and q, or on the tangent if they are equal. */
static void third_var(const curve *e, point *r, const point *p, const point *q) {
  const field *f = e->field;
  point result, g, along = {0};
  fe i, j;
  derivative(e, i, q, p);
  derivative(e, j, p, q);
  combine(f, &result, i, p, j, q);
  if (vanishes_var(f, &result)) {
    // A second point of the tangent: the gradient crossed with an axis on which p is not zero.
    gradient(e, &g, p);
    if (!fe_is_zero_var(f, p->z)) {
      fe_copy(along.x, g.y);
      fe_copy(along.y, g.x);
    } else if (!fe_is_zero_var(f, p->y)) {
      fe_copy(along.x, g.z);
      fe_copy(along.z, g.x);
    } else {
      fe_copy(along.y, g.z);
      fe_copy(along.z, g.y);
    }
    huff_residual(e, i, &along);
    derivative(e, j, &along, p);
    combine(f, &result, i, p, j, &along);
  }
  point_copy(r, &result);
}

/* r = `formula` if that is a point, else p + q by construction. */
static void complete_sum_var(const curve *e, point *r, point *formula, const point *p, const point *q) {
  if (vanishes_var(e->field, formula)) {
    point origin;
    point_identity(e, &origin);
    third_var(e, formula, p, q);
    third_var(e, formula, &origin, formula);
  }
  point_copy(r, formula);
  r->affine = false;
}

/* With xx = X1 X2 and so on, T = zz^2 + xx yy and k = mu/b:
 *   X3 = (zz + yy)((X1 Z2 + X2 Z1) T + k xx zz (zz + yy)).
 * Y3 has x and y, and a and b, exchanged. */
static void sum_coordinate(const field *f, fe r, const fe cross, const fe own, const fe other, const fe zz, const fe t,
                           const fe_fixed *k) {
  fe factor, weighted;
  fe_add(f, factor, zz, other);
  fe_mul(f, weighted, own, zz);
  fe_mul_fixed(f, weighted, weighted, k);
  fe_mul_sub(f, r, cross, t, weighted, factor);
  fe_mul(f, r, r, factor);
}

/* U1 Z2 + U2 Z1 by Karatsuba's trick, given uu and zz. */
static void cross_term(const field *f, fe r, const fe u1, const point *p, const fe u2, const point *q, const fe uu_zz) {
  fe second;
  fe_add(f, r, u1, p->z);
  fe_add(f, second, u2, q->z);
  fe_mul(f, r, r, second);
  fe_add(f, r, r, uu_zz);
}

/* Z3 = (zz + xx)(zz + yy) T. Cost 16M + 2m + 1S. Vanishes if a point is (1 : 0 : 0) or (0 : 1 : 0), or if the two
 * differ by (a : b : 0). */
static void add_var(const curve *e, point *r, const point *p, const point *q) {
  const field *f = e->field;
  point sum;
  fe xx, yy, zz, t, zx, zy, cross;
  fe_mul(f, xx, p->x, q->x);
  fe_mul(f, yy, p->y, q->y);
  fe_mul(f, zz, p->z, q->z);
  fe_mul(f, t, xx, yy);
  fe_sqr(f, cross, zz);
  fe_add(f, t, t, cross);
  fe_add(f, zx, zz, xx);
  fe_add(f, zy, zz, yy);
  cross_term(f, cross, p->x, p, q->x, q, zx);
  sum_coordinate(f, sum.x, cross, xx, yy, zz, t, &huff_of(e)->mu_over_b);
  cross_term(f, cross, p->y, p, q->y, q, zy);
  sum_coordinate(f, sum.y, cross, yy, xx, zz, t, &huff_of(e)->mu_over_a);
  fe_mul(f, sum.z, zx, zy);
  fe_mul(f, sum.z, sum.z, t);
  complete_sum_var(e, r, &sum, p, q);
}

/* (mu/b (XZ(Y + Z)^2)^2 : mu/a (YZ(X + Z)^2)^2 : ((X + Z)(Y + Z)(XY + Z^2))^2). Cost 6M + 2m + 6S.
 * Vanishes at (1 : 0 : 0) and (0 : 1 : 0). */
static void dbl_var(const curve *e, point *r, const point *p) {
  const field *f = e->field;
  point twice;
  fe xz, yz, w, xx, yy, zz, both;
  fe_mul_pair(f, xz, yz, p->x, p->y, p->z);
  fe_mul(f, w, p->x, p->y);
  fe_sqr(f, xx, p->x);
  fe_sqr(f, yy, p->y);
  fe_sqr(f, zz, p->z);
  fe_add(f, xx, xx, zz);
  fe_add(f, yy, yy, zz);
  fe_add(f, w, w, zz);
  fe_add(f, both, xz, yz);
  fe_add(f, both, both, w);
  fe_mul(f, twice.x, xz, yy);
  fe_mul(f, twice.y, yz, xx);
  fe_mul(f, twice.z, both, w);
  fe_sqr(f, twice.x, twice.x);
  fe_sqr(f, twice.y, twice.y);
  fe_sqr(f, twice.z, twice.z);
  fe_mul_fixed(f, twice.x, twice.x, &huff_of(e)->mu_over_b);
  fe_mul_fixed(f, twice.y, twice.y, &huff_of(e)->mu_over_a);
  complete_sum_var(e, r, &twice, p, p);
}

/* Cost 22M + 4m + 7S. */
static void tpl_var(const curve *e, point *r, const point *p) {
  point twice;
  dbl_var(e, &twice, p);
  add_var(e, r, p, &twice);
}

/* With U = aXY + bZ^2 and V = bXY + aZ^2: -P = (YU^2 : XV^2 : ZUV). Cost 5M + 4m + 3S, or 2m for a = 1.
 * Vanishes at (1 : 0 : 0) and (0 : 1 : 0). */
static void neg_var(const curve *e, point *r, const point *p) {
  const field *f = e->field;
  point negative;
  fe xy, zz, u, v;
  fe_mul(f, xy, p->x, p->y);
  fe_sqr(f, zz, p->z);
  fe_scale(f, u, &huff_of(e)->a, xy);
  fe_scale(f, v, &huff_of(e)->a, zz);
  fe_add_scaled(f, u, u, &huff_of(e)->b, zz);
  fe_add_scaled(f, v, v, &huff_of(e)->b, xy);
  fe_mul(f, negative.z, u, v);
  fe_sqr(f, u, u);
  fe_sqr(f, v, v);
  fe_mul(f, negative.x, p->y, u);
  fe_mul(f, negative.y, p->x, v);
  fe_mul(f, negative.z, negative.z, p->z);
  if (vanishes_var(f, &negative)) {
    point_identity(e, &negative);
    third_var(e, &negative, &negative, &negative);
    third_var(e, &negative, p, &negative);
  }
  point_copy(r, &negative);
  r->affine = false;
}

const group huff_group = {
    .coordinates = {{"X", AFFINE_X}, {"Y", AFFINE_Y}, {"Z", AFFINE_ONE}},
    .enter = copy_point,
    .leave = point_canonical,
    .load = copy_point,
    .neg = neg_var,
    .dbl = dbl_var,
    .tpl = tpl_var,
    .add = add_var,
    .add_sub = separate_add_sub,
};

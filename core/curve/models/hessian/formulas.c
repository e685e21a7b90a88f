/* x^3 + y^3 + z^3 = Dxyz over a field of 2 mod 3 elements, with identity (1 : -1 : 0): Smart, "The Hessian Form of an
 * Elliptic Curve". The formulas are the same in every characteristic, and none uses D. The identity is the only
 * point with z = 0. */
#include "curve/group.h"
#include "curve/models/hessian/hessian.h"

/* x^3, y^3 and z^3. Cost 3M + 3S. r must not be p. */
static void cubes(const field *f, point *r, const point *p) {
  fe_sqr(f, r->x, p->x);
  fe_sqr(f, r->y, p->y);
  fe_sqr(f, r->z, p->z);
  fe_mul(f, r->x, r->x, p->x);
  fe_mul(f, r->y, r->y, p->y);
  fe_mul(f, r->z, r->z, p->z);
}

/* y - z, z - x and x - y. */
static void differences(const field *f, point *r, const point *p) {
  fe_sub(f, r->x, p->y, p->z);
  fe_sub(f, r->y, p->z, p->x);
  fe_sub(f, r->z, p->x, p->y);
}

/* (y(z^3 - x^3) : x(y^3 - z^3) : z(x^3 - y^3)). Cost 6M + 3S, in 3 rounds of three. No exceptional input. */
static void dbl(const curve *e, point *r, const point *p) {
  const field *f = e->field;
  point cube, gap;
  fe new_x;
  cubes(f, &cube, p);
  differences(f, &gap, &cube);
  fe_mul(f, new_x, p->y, gap.y);
  fe_mul(f, r->y, p->x, gap.x);
  fe_mul(f, r->z, p->z, gap.z);
  fe_copy(r->x, new_x);
  r->affine = false;
}

/* With A, B, C the cubes of x, y, z:
 *   3P = (B(C - A)(A - B) - A(B - C)^2 : A(B - C)(A - B) - B(C - A)^2 : xyz((B - C)(C - A) - (A - B)^2)).
 * Cost 13M + 4S. No exceptional input. */
static void tpl(const curve *e, point *r, const point *p) {
  const field *f = e->field;
  point cube, gap;
  fe with_a, with_b, xyz, square;
  cubes(f, &cube, p);
  differences(f, &gap, &cube);
  fe_mul(f, xyz, p->x, p->y);
  fe_mul(f, xyz, xyz, p->z);
  fe_mul(f, with_a, cube.x, gap.x);
  fe_mul(f, with_b, cube.y, gap.y);
  fe_mul_sub(f, r->x, with_b, gap.z, with_a, gap.x);
  fe_mul_sub(f, r->y, with_a, gap.z, with_b, gap.y);
  fe_mul(f, r->z, gap.x, gap.y);
  fe_sqr(f, square, gap.z);
  fe_sub(f, r->z, r->z, square);
  fe_mul(f, r->z, r->z, xyz);
  r->affine = false;
}

/* The paper's lambdas, and then (l1 l6 - l2 l5 : l2 l3 - l1 l4 : l5 l4 - l6 l3).
 * Cost 12M, in 4 rounds of three; 10M for an affine q. */
static void chord(const curve *e, point *r, const point *p, const point *q) {
  const field *f = e->field;
  fe l1, l2, l3, l4, l5, l6;
  fe_mul_pair(f, l1, l4, p->y, p->z, q->x);
  fe_mul_pair(f, l2, l5, p->x, p->z, q->y);
  if (q->affine) {
    fe_copy(l3, p->x);
    fe_copy(l6, p->y);
  } else {
    fe_mul_pair(f, l3, l6, p->x, p->y, q->z);
  }
  fe_mul_sub(f, r->x, l1, l6, l2, l5);
  fe_mul_sub(f, r->y, l2, l3, l1, l4);
  fe_mul_sub(f, r->z, l5, l4, l6, l3);
  r->affine = false;
}

static void neg(const curve *e, point *r, const point *p) {
  fe x;
  fe_copy(x, p->x);
  point_copy(r, p);
  fe_copy(r->x, p->y);
  fe_copy(r->y, x);
}

void hessian_residual(const curve *e, fe r, const point *p) {
  const field *f = e->field;
  point cube;
  cubes(f, &cube, p);
  fe_mul(f, r, p->x, p->y);
  fe_mul(f, r, r, p->z);
  fe_mul_fixed(f, r, r, &hessian_of(e)->d);
  fe_sub(f, r, cube.x, r);
  fe_add(f, r, r, cube.y);
  fe_add(f, r, r, cube.z);
}

const group hessian_group = {
    .coordinates = {{"X", AFFINE_X}, {"Y", AFFINE_Y}, {"Z", AFFINE_ONE}},
    .enter = copy_point,
    .leave = point_canonical,
    .load = copy_point,
    .neg = neg,
    .dbl = dbl,
    .tpl = tpl,
    .add = checked_add_var,
    .add_sub = separate_add_sub,
    .scale = scale_homogeneous,
    .chord = chord,
    .add_secret = masked_add,
};

/* y^2 + xy = x^3 + ax^2 + b over a binary field, in the coordinates of Lopez and Dahab: x = X/Z, y = Y/Z^2.
 * Costs are for a = 0 or 1; any other a adds 1m to a doubling and to a mixed addition. b = 1 saves the m shown. */
#include "curve/group.h"
#include "curve/models/binary/binary.h"

/* Cost 3M + 1m + 5S. No exceptional input: x = 0 and Z = 0 both give Z = 0.
 * 2P = (X^4 + bZ^4 : bZ^4 Z3 + X3(aZ3 + Y^2 + bZ^4) : X^2 Z^2). */
static void dbl(const curve *e, point *r, const point *p) {
  const field *f = e->field;
  fe xx, zz, yy, bz4, sum;
  fe_sqr(f, zz, p->z);
  fe_sqr(f, xx, p->x);
  fe_sqr(f, yy, p->y);
  fe_scale(f, bz4, &e->root_b, zz);
  fe_mul(f, r->z, xx, zz);
  fe_sqr(f, r->x, xx);
  fe_sqr(f, bz4, bz4);
  fe_add(f, r->x, r->x, bz4);
  fe_add(f, sum, yy, bz4);
  fe_add_scaled(f, sum, sum, &e->a, r->z);
  fe_mul_sub(f, r->y, r->z, bz4, sum, r->x);
  r->affine = false;
}

/* From the division polynomials. With g = x^4 + b and psi = g + x^3,
 *   3P = (x + x^3 g / psi^2,  x + y + (x^2 + x + y) x^2 g / psi^2 + x^3 g^2 / psi^3).
 * Cost 12M + 1m + 5S. No exceptional input: psi = 0 at the points of order 3. */
static void tpl(const curve *e, point *r, const point *p) {
  const field *f = e->field;
  fe xx, xz, g, cube, psi, psi2, zg, tail, middle, first, second;
  fe_sqr(f, xx, p->x);
  fe_sqr(f, g, p->z);
  fe_add_scaled(f, g, xx, &e->root_b, g);
  fe_sqr(f, g, g);
  fe_mul_pair(f, xz, zg, p->x, g, p->z);
  fe_mul(f, cube, xx, xz);
  fe_add(f, psi, g, cube);
  fe_sqr(f, psi2, psi);
  fe_add(f, first, xz, p->y);
  fe_add(f, second, first, xx);
  fe_mul_pair(f, r->x, r->z, p->x, p->z, psi2);
  fe_mul_pair(f, cube, tail, cube, psi, zg);
  fe_add(f, r->x, r->x, cube);
  fe_mul(f, middle, xx, zg);
  fe_mul(f, middle, middle, r->z);
  fe_mul(f, tail, tail, cube);
  fe_sqr(f, psi2, psi2);
  fe_mul_sub(f, r->y, first, psi2, second, middle);
  fe_add(f, r->y, r->y, tail);
  r->affine = false;
}

/* Al-Daoud, Mahmod, Rushdan and Kilicman. Cost 8M + 5S. With A = Y + y2 Z^2, B = X + x2 Z and C = BZ:
 * P + Q = (A^2 + C(A + B^2 + aC) : (x2 Z3 + X3)(AC + Z3) + (x2 + y2) Z3^2 : C^2). */
static void mixed_chord(const curve *e, point *r, const point *p, const point *q) {
  const field *f = e->field;
  fe a, b, c, d, ac, sum;
  fe_sqr(f, a, p->z);
  fe_mul(f, b, q->x, p->z);
  fe_mul(f, a, q->y, a);
  fe_add(f, b, b, p->x);
  fe_add(f, a, a, p->y);
  fe_mul(f, c, p->z, b);
  fe_sqr(f, b, b);
  fe_sqr(f, r->x, a);
  fe_add(f, b, b, a);
  fe_sqr(f, r->z, c);
  fe_add_scaled(f, b, b, &e->a, c);
  fe_mul_pair(f, b, ac, b, a, c);
  fe_mul(f, d, q->x, r->z);
  fe_add(f, r->x, r->x, b);
  fe_add(f, ac, ac, r->z);
  fe_add(f, sum, q->x, q->y);
  fe_sqr(f, c, r->z);
  fe_add(f, d, d, r->x);
  fe_mul_sub(f, r->y, sum, c, d, ac);
}

/* Higuchi and Takagi. Cost 13M + 4S. With A = X1 Z2, B = X2 Z1, G = Y1 Z2^2, H = Y2 Z1^2, F = (A + B)^2 and
 * J = (A + B)(G + H): P + Q = (A(H + B^2) + B(G + A^2) : (AJ + FG)F + (J + Z3)X3 : F Z1 Z2). */
static void full_chord(const curve *e, point *r, const point *p, const point *q) {
  const field *f = e->field;
  fe a, b, aa, bb, g, h, j, big_f, zz, sum;
  fe_mul_pair(f, a, zz, p->x, p->z, q->z);
  fe_mul(f, b, q->x, p->z);
  fe_sqr(f, g, q->z);
  fe_sqr(f, h, p->z);
  fe_mul(f, g, g, p->y);
  fe_mul(f, h, h, q->y);
  fe_sqr(f, aa, a);
  fe_sqr(f, bb, b);
  fe_add(f, big_f, aa, bb);
  fe_add(f, j, a, b);
  fe_add(f, sum, g, h);
  fe_mul(f, j, j, sum);
  fe_mul(f, r->z, big_f, zz);
  fe_add(f, bb, bb, h);
  fe_add(f, aa, aa, g);
  fe_mul_sub(f, r->x, a, bb, b, aa);
  fe_mul_sub(f, sum, a, j, big_f, g);
  fe_add(f, j, j, r->z);
  fe_mul_sub(f, r->y, sum, big_f, j, r->x);
}

static void chord(const curve *e, point *r, const point *p, const point *q) {
  (q->affine ? mixed_chord : full_chord)(e, r, p, q);
  r->affine = false;
}

/* -(x, y) = (x, x + y). Free for an affine point, else 1M. */
void lopez_dahab_neg(const curve *e, point *r, const point *p) {
  fe xz;
  point_copy(r, p);
  if (!p->affine) fe_mul(e->field, xz, p->x, p->z);
  fe_add(e->field, r->y, p->y, p->affine ? p->x : xz);
}

/* Cost 3S each time. */
void binary_frobenius(const curve *e, point *r, const point *p, int times) {
  fe_sqr_n(e->field, r->z, p->z, times);
  fe_sqr_n(e->field, r->x, p->x, times);
  fe_sqr_n(e->field, r->y, p->y, times);
  r->affine = p->affine;
}

/* Cost 2M + 1S. */
static void scale(const curve *e, point *r, const point *p, const fe z_inverse) {
  const field *f = e->field;
  fe squared;
  fe_sqr(f, squared, z_inverse);
  fe_mul(f, r->x, p->x, z_inverse);
  fe_mul(f, r->y, p->y, squared);
  fe_copy(r->z, f->one);
  r->affine = true;
}

const group lopez_dahab_group = {
    .coordinates = {{"X", AFFINE_X}, {"Y", AFFINE_Y}, {"Z", AFFINE_ONE}},
    .on_weierstrass_form = true,
    .enter = enter_weighted,
    .leave = leave_weighted,
    .load = copy_point,
    .neg = lopez_dahab_neg,
    .dbl = dbl,
    .tpl = tpl,
    .add = checked_add_var,
    .add_sub = separate_add_sub,
    .frobenius = binary_frobenius,
    .scale = scale,
    .chord = chord,
    .add_secret = masked_add,
};

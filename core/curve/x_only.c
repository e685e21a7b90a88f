/* Ladder formulas on binary curves that do without y, and the recovery of y at the end. All are straight-line.
 * - XZ: x = X/Z. Lopez and Dahab, "Fast Multiplication on Elliptic Curves over GF(2^m) without Precomputation".
 * - WZ: w = W/Z is the product xy on the Huff model, which equals delta/x on the Weierstrass form. Devigne and Joye,
 *   "Binary Huff Curves". W is kept in the point's x. */
#include "curve/formulas.h"

/* ---- XZ. Right for every point: with the identity as base, Z stays 0. ---- */

static void xz_difference(const curve *e, fe r, const point *base) { fe_copy(r, base->x); }

/* (X : Z) -> ((X^2 + sqrt(b) Z^2)^2 : X^2 Z^2). Cost 1M + 1m + 3S. */
static void xz_dbl(const curve *e, point *r, const point *p) {
  const field *f = e->field;
  fe xx, zz, sum;
  fe_sqr(f, zz, p->z);
  fe_sqr(f, xx, p->x);
  fe_mul_fixed(f, sum, zz, &e->root_b);
  fe_mul(f, r->z, xx, zz);
  fe_add(f, sum, sum, xx);
  fe_sqr(f, r->x, sum);
}

/* With A = X1 Z2 and B = X2 Z1, the sum is (x Z3 + AB : (A + B)^2). This gives Z3 and AB, for 3M + 1S. */
static void xz_cross(const field *f, point *r, fe ab, const point *p, const point *q) {
  fe a, b;
  fe_mul(f, a, p->x, q->z);
  fe_mul(f, b, q->x, p->z);
  fe_add(f, r->z, a, b);
  fe_sqr(f, r->z, r->z);
  fe_mul(f, ab, a, b);
}

/* Cost 3M + 1m + 1S. */
static void xz_add(const curve *e, point *r, const point *p, const point *q) {
  fe ab;
  xz_cross(e->field, r, ab, p, q);
  fe_mul_fixed(e->field, r->x, r->z, &e->difference);
  fe_add(e->field, r->x, r->x, ab);
}

/* As Gsenger and Hanser count it, with x not prepared. Cost 4M + 1S. */
static void xz_baseline_add(const curve *e, point *r, const point *p, const point *q) {
  fe ab;
  xz_cross(e->field, r, ab, p, q);
  fe_mul(e->field, r->x, r->z, e->difference.value);
  fe_add(e->field, r->x, r->x, ab);
}

static void xz_leave(const curve *e, point *r, const point *p) {
  r->affine = ~fe_zero_mask(e->field, p->z) & 1;
  fe_div(e->field, r->x, p->x, p->z);
}

/* For P = (x, y), kP = (X1 : Z1) and (k + 1)P = (X2 : Z2), with E = X1 + x Z1, F = X2 + x Z2 and G = Z1 Z2:
 *   y(kP) = y + E(EF + (x^2 + y)G) / (x Z1 G).
 * That divides by zero if kP or (k + 1)P is the identity, as one always is when x = 0; masks then give the identity
 * or -P. Cost 1I + 11M + 1S. */
static void xz_recover(const curve *e, point *r, const point *low, const point *high, const point *base) {
  const field *f = e->field;
  const mask is_identity = fe_zero_mask(f, low->z), is_negative = fe_zero_mask(f, high->z);
  fe xz1, big_e, big_f, g, inverse, numerator;
  point result, special;
  point_copy(&result, base);
  fe_mul_pair(f, xz1, big_f, low->z, high->z, base->x);
  fe_mul(f, g, low->z, high->z);
  fe_add(f, big_e, low->x, xz1);
  fe_add(f, big_f, high->x, big_f);
  fe_mul(f, inverse, xz1, g);
  fe_inv(f, inverse, inverse);
  fe_sqr(f, numerator, base->x);
  fe_add(f, numerator, numerator, base->y);
  fe_mul_sub(f, numerator, big_e, big_f, numerator, g);
  fe_mul(f, result.x, xz1, high->z); // x G, so that X1 x G / (x Z1 G) = X1/Z1
  fe_mul(f, result.x, result.x, low->x);
  fe_mul(f, numerator, numerator, big_e);
  fe_mul_pair(f, result.x, result.y, result.x, numerator, inverse);
  fe_add(f, result.y, result.y, base->y);

  point_copy(&special, base);
  fe_add(f, special.y, base->x, base->y);
  point_cmov(f, &result, &special, is_negative);
  special = (point){0};
  fe_copy(special.y, f->one);
  point_cmov(f, &result, &special, is_identity);
  point_copy(r, &result);
}

/* ---- WZ. Wrong for a base that is the identity or has x = 0, where the ladder reaches (0 : 0). ---- */

/* The conversion in one step: (W : Z) = (1 : gamma x), and (0 : 1) for the identity. Cost 1m. */
static void wz_difference(const curve *e, fe r, const point *base) { fe_mul_fixed(e->field, r, base->x, &e->gamma); }

/* For the identity and the base, whose conversion is the ladder's constant. */
static void wz_enter(const curve *e, point *r, const point *p) {
  point_copy(r, p);
  fe_copy(r->x, p->z);
  fe_copy(r->z, p->affine ? e->difference.value : e->field->one);
}

/* (W : Z) -> (gamma (WZ)^2 : (W + Z)^4). Here gamma = f^2 (a + b)^2 / ab; without f^2, as Gsenger and Hanser print
 * it, it holds for f = 1 only. Cost 1M + 1m + 3S. */
static void wz_dbl(const curve *e, point *r, const point *p) {
  const field *f = e->field;
  fe wz, sum;
  fe_mul(f, wz, p->x, p->z);
  fe_add(f, sum, p->x, p->z);
  fe_sqr(f, wz, wz);
  fe_sqr_n(f, r->z, sum, 2);
  fe_mul_fixed(f, r->x, wz, &e->gamma);
}

/* With T = W1 W2 + Z1 Z2, the sum is (gamma x ((W1 + Z1)(W2 + Z2) + T)^2 : T^2). Cost 3M + 1m + 2S. */
static void wz_add(const curve *e, point *r, const point *p, const point *q) {
  const field *f = e->field;
  fe t, first, second;
  fe_add(f, first, p->x, p->z);
  fe_add(f, second, q->x, q->z);
  fe_mul_sub(f, t, p->x, q->x, p->z, q->z);
  fe_mul(f, first, first, second);
  fe_sqr(f, r->z, t);
  fe_add(f, first, first, t);
  fe_sqr(f, first, first);
  fe_mul_fixed(f, r->x, first, &e->difference);
}

/* (X : Z) = (delta Z : W). Cost 1m. r must not be p. */
static void wz_to_xz(const curve *e, point *r, const point *p) {
  fe_mul_fixed(e->field, r->x, p->z, &e->delta);
  fe_copy(r->z, p->x);
}

static void wz_leave(const curve *e, point *r, const point *p) {
  point converted;
  wz_to_xz(e, &converted, p);
  xz_leave(e, r, &converted);
}

/* Gsenger and Hanser's combined way back is the XZ recovery on converted points. Cost 2m more. */
static void wz_recover(const curve *e, point *r, const point *low, const point *high, const point *base) {
  point converted[2];
  wz_to_xz(e, &converted[0], low);
  wz_to_xz(e, &converted[1], high);
  xz_recover(e, r, &converted[0], &converted[1], base);
}

const group xz_group = {
    .coordinates = {X_COORDINATE, [2] = Z_COORDINATE},
    .on_weierstrass_form = true,
    .enter = enter_weighted,
    .leave = xz_leave,
    .neg = lopez_dahab_neg,
    .dbl = xz_dbl,
    .add = xz_add,
    .difference = xz_difference,
    .recover = xz_recover,
    .difference_name = "x",
    .prepares_difference = true,
};

const group xz_baseline_group = {
    .coordinates = {X_COORDINATE, [2] = Z_COORDINATE},
    .on_weierstrass_form = true,
    .enter = enter_weighted,
    .leave = xz_leave,
    .neg = lopez_dahab_neg,
    .dbl = xz_dbl,
    .add = xz_baseline_add,
    .difference = xz_difference,
    .recover = xz_recover,
    .difference_name = "x",
};

const group wz_group = {
    .coordinates = {{"X", AFFINE_ONE}, [2] = {"Z", AFFINE_COMPUTED}},
    .on_weierstrass_form = true,
    .accepts = POINTS_WITH_NONZERO_X,
    .fallback = &xz_group,
    .enter = wz_enter,
    .leave = wz_leave,
    .neg = lopez_dahab_neg,
    .dbl = wz_dbl,
    .add = wz_add,
    .difference = wz_difference,
    .recover = wz_recover,
    .difference_name = "γx",
    .prepares_difference = true,
};

/* The models and groups, and the parts that they share. */
#pragma once

#include "curve/curve.h"

extern const model weierstrass_model, dik3_model, binary_model, huff_model, hessian_model;
extern const group jacobian_group, dik3_group, lopez_dahab_group, huff_group, hessian_group;
extern const group lambda_group, xz_group, xz_baseline_group, wz_group;

/* ---- group.c: members for any group whose identity is its only point with z = 0 ---- */

point_map copy_point;
point_sum checked_add_var;
void masked_add(const curve *e, point *r, const point *p, const point *q, bool may_coincide);
void separate_add_sub(const curve *e, point *sum, point *difference, const point *p, const point *q);

/* For weighted coordinates on a curve whose identity is (0 : 1 : 0). */
point_map enter_weighted, leave_weighted;

/* ---- jacobian.c: x = X/Z^2, y = Y/Z^3, on y^2 = x^3 + a2 x^2 + ..., where a2 may be NULL ---- */

/* p + q, and p - q unless `difference` is NULL. With an a2, t = Z^2 is set too. */
void jacobian_chords(const curve *e, const fe_fixed *a2, point *sum, point *difference, const point *p, const point *q);
void jacobian_add_sub_var(const curve *e, const fe_fixed *a2, point *sum, point *difference, const point *p,
                          const point *q);
void jacobian_scale(const curve *e, point *r, const point *p, const fe z_inverse);
point_map jacobian_neg;

/* lopez_dahab.c. The ladders on x alone use it on their base. */
point_map lopez_dahab_neg;

/* Squares each coordinate, in any weighted coordinates. */
void binary_frobenius(const curve *e, point *r, const point *p, int times);

/* group.c: x and y over z, for homogeneous coordinates. Cost 2M. */
void scale_homogeneous(const curve *e, point *r, const point *p, const fe z_inverse);

/* ---- Setting up a model's constants. Each needs the field, and what it names. ---- */

/* From u; also sets the Weierstrass form. */
void dik3_init(curve *e, const fe u);

/* From the Weierstrass form. Either root of the equation for (a/b)^2 gives a Huff model; `other_root` takes the one
 * that the paper's Table 1 has for B-233 alone. Returns false if there is no model, which needs m <= 3. */
bool huff_init_var(curve *e, bool other_root);

/* Step 1 of that derivation: whether Tr(1/f) = Tr(a), and Tr(f^8 b) = 0. */
typedef struct {
  uint32_t of_inverse, of_a, of_power;
} huff_traces;
bool huff_try_f(const curve *e, huff_traces *traces, const fe f);
bool huff_least_f_var(const curve *e, fe f);

/* The paper's four maps, between canonical points of E, of E': v(v + mu u) = u(u + a^2)(u + b^2), and of H.
 * huff_phi and huff_psi give homogeneous coordinates. */
point_map huff_theta, huff_omega, huff_phi, huff_psi_var;

/* The paper's one-step conversion from E to (W : Z), in x and z. It gives (0 : 0) at four points. */
point_map huff_printed_shortcut;

/* Sets the Weierstrass form of x^3 + y^3 + z^3 = Dxyz, and gives its point of order 3. */
void hessian_weierstrass_form_var(curve *e, point *order_3, const fe d);

/* From the Weierstrass form and either of its points of order 3. */
void hessian_init_var(curve *e, const point *order_3);

/* The curve Y^2 + a1 XY + a3 Y = X^3 that has `order_3` at the origin, and the slope of the tangent there. */
void hessian_move_to_origin(const curve *e, fe a1, fe a3, fe slope, const point *order_3);

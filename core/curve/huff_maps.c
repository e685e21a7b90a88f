/* Deriving a Huff model, and the maps to and from it: Gsenger and Hanser, "Improving the Efficiency of Elliptic Curve
 * Scalar Multiplication Using Binary Huff Curves", sections 3 and 4. Their a2 and a6 are e->a and e->b.
 *   E: v^2 + uv = u^3 + a2 u^2 + a6   <- Omega, Theta ->   E'   <- Psi, Phi ->   H */
#include "curve/formulas.h"

bool huff_try_f(const curve *e, huff_traces *traces, const fe f) {
  const field *gf = e->field;
  fe inverse, power;
  fe_inv(gf, inverse, f);
  fe_sqr_n(gf, power, f, 3);
  fe_mul(gf, power, power, e->b.value);
  *traces = (huff_traces){fe_trace(gf, inverse), fe_trace(gf, e->a.value), fe_trace(gf, power)};
  return traces->of_inverse == traces->of_a && !traces->of_power;
}

/* For m >= 4 there is one (Devigne and Joye, Proposition 2), and about one element in four will do. */
bool huff_least_f_var(const curve *e, fe f) {
  huff_traces traces;
  for (uint32_t candidate = 1; width_var(candidate) <= e->field->bits; candidate++) {
    fe_load_word(e->field, f, candidate);
    if (huff_try_f(e, &traces, f)) return true;
  }
  return false;
}

static void fix_product(const field *gf, fe_fixed *r, const fe a, const fe b, const char *name) {
  fe product;
  fe_mul(gf, product, a, b);
  fe_fix_var(gf, r, product, name);
}

/* The images of (0, 0), (a^2, 0) and (b^2, mu b^2) on E':
 * (a : b : 0), (ab f^2 : (a + b)^2 : a mu) and ((a + b)^2 : ab f^2 : b mu). */
static void set_exceptional_images(curve *e) {
  const field *gf = e->field;
  point *image = e->huff.exceptional;
  fe_copy(image[0].x, e->huff.a.value);
  fe_copy(image[0].y, e->huff.b.value);
  fe_sqr(gf, image[1].x, e->huff.f.value);
  fe_mul(gf, image[1].x, image[1].x, e->huff.ab.value);
  fe_add(gf, image[1].y, e->huff.a_squared.value, e->huff.b_squared.value);
  fe_copy(image[2].x, image[1].y);
  fe_copy(image[2].y, image[1].x);
  fe_mul_pair(gf, image[1].z, image[2].z, e->huff.a.value, e->huff.b.value, e->huff.mu.value);
}

/* t = (a/b)^2 solves t^2 + t/c + 1 = 0 with c = f^4 sqrt(a6), so z = ct solves z^2 + z = c^2. Only the ratio a/b is
 * fixed, and the paper's tables take a = 1. */
bool huff_init_var(curve *e, bool other_root) {
  const field *gf = e->field;
  fe f, c, z, b, s, mu, nu;
  if (!huff_least_f_var(e, f)) return false;
  fe_sqr_n(gf, c, f, 2);
  fe_mul(gf, c, c, e->root_b.value);
  fe_sqr(gf, z, c);
  fe_solve_quadratic_var(gf, z, z);
  fe_linear(gf, z, 1, z, other_root, gf->one);
  fe_div(gf, b, c, z);
  fe_sqrt_var(gf, b, b);

  fe_inv(gf, s, f);
  fe_sqr(gf, s, s);
  fe_add(gf, s, s, e->a.value);
  fe_solve_quadratic_var(gf, s, s); // s^2 + s = a2 + 1/f^2

  fe_add(gf, mu, gf->one, b);
  fe_mul(gf, mu, mu, f);
  fe_inv(gf, nu, mu);
  fe_fix_var(gf, &e->huff.a, gf->one, "a");
  fe_fix_var(gf, &e->huff.b, b, "b");
  fe_fix_var(gf, &e->huff.f, f, "f");
  fe_fix_var(gf, &e->huff.s, s, "s");
  fe_fix_var(gf, &e->huff.mu, mu, "μ");
  fe_fix_var(gf, &e->huff.mu_over_a, mu, "μ/a");
  fe_fix_var(gf, &e->huff.a_squared, gf->one, "a²");
  fe_fix_var(gf, &e->huff.ab, b, "ab");
  fix_product(gf, &e->huff.b_squared, b, b, "b²");
  fix_product(gf, &e->huff.mu_squared, mu, mu, "μ²");
  fix_product(gf, &e->huff.mu_cubed, e->huff.mu_squared.value, mu, "μ³");
  fix_product(gf, &e->huff.mu_sixth, e->huff.mu_cubed.value, e->huff.mu_cubed.value, "μ⁶");
  fix_product(gf, &e->huff.nu_squared, nu, nu, "ν²");
  fix_product(gf, &e->huff.nu_cubed, e->huff.nu_squared.value, nu, "ν³");
  fe_inv(gf, b, b);
  fix_product(gf, &e->huff.mu_over_b, mu, b, "μ/b");
  set_exceptional_images(e);
  return true;
}

/* v + su + sqrt(a6), homogeneously. */
static void shear(const curve *e, fe r, const fe v, const fe u, const fe z) {
  fe_add_scaled(e->field, r, v, &e->huff.s, u);
  fe_add_scaled(e->field, r, r, &e->root_b, z);
}

/* (u, v) -> (mu^2 u, mu^3 (v + su + sqrt(a6))). Linear, so it has no exception. */
void huff_theta(const curve *e, point *r, const point *p) {
  point_copy(r, p);
  shear(e, r->y, p->y, p->x, p->z);
  fe_mul_fixed(e->field, r->x, r->x, &e->huff.mu_squared);
  fe_mul_fixed(e->field, r->y, r->y, &e->huff.mu_cubed);
}

void huff_omega(const curve *e, point *r, const point *p) {
  point_copy(r, p);
  fe_mul_fixed(e->field, r->x, r->x, &e->huff.nu_squared);
  fe_mul_fixed(e->field, r->y, r->y, &e->huff.nu_cubed);
  shear(e, r->y, r->y, r->x, r->z);
}

/* (u, v) -> (b(u + a^2)/v, a(u + b^2)/(v + mu u)), for z = 0 or 1. Over a common denominator it is right but at
 * infinity and at three points, whose images masks put in. */
void huff_phi(const curve *e, point *r, const point *p) {
  const field *f = e->field;
  fe ua, ub, other_v;
  fe_add(f, ua, p->x, e->huff.a_squared.value);
  fe_add(f, ub, p->x, e->huff.b_squared.value);
  fe_add_scaled(f, other_v, p->y, &e->huff.mu, p->x);
  const mask infinite = fe_zero_mask(f, p->z);
  const mask special[] = {fe_zero_mask(f, p->x), fe_zero_mask(f, ua) & fe_zero_mask(f, p->y),
                          fe_zero_mask(f, ub) & fe_zero_mask(f, other_v)};

  fe_mul(f, r->z, p->y, other_v);
  fe_mul(f, r->y, ub, p->y);
  fe_mul(f, r->x, ua, other_v);
  fe_scale(f, r->x, &e->huff.b, r->x);
  fe_scale(f, r->y, &e->huff.a, r->y);

  for (int i = 0; i < 3; i++) point_cmov(f, r, &e->huff.exceptional[i], special[i]);
  point origin;
  point_identity(e, &origin);
  point_cmov(f, r, &origin, infinite);
}

/* (x, y) -> (ab/xy, ab(axy + b)/x^2 y), which covers every affine point but O. The rest:
 *   O -> infinity,   (a : b : 0) -> (0, 0),   (1 : 0 : 0) -> (b^2, 0),   (0 : 1 : 0) -> (a^2, mu a^2). */
void huff_psi_var(const curve *e, point *r, const point *p) {
  const field *f = e->field;
  const bool no_x = fe_is_zero_var(f, p->x), no_y = fe_is_zero_var(f, p->y);
  point image = {0};
  if (p->affine && no_x) {
    fe_copy(image.y, f->one);
  } else if (p->affine) {
    fe xy;
    fe_mul(f, xy, p->x, p->y);
    fe_add_scaled(f, image.y, e->huff.b.value, &e->huff.a, xy);
    fe_mul_fixed(f, image.y, image.y, &e->huff.ab);
    fe_mul_fixed(f, image.x, p->x, &e->huff.ab);
    fe_mul(f, image.z, xy, p->x);
  } else {
    fe_copy(image.z, f->one);
    if (no_x || no_y) fe_times(f, image.x, 1, no_x ? e->huff.a_squared.value : e->huff.b_squared.value);
    if (no_x) fe_mul_fixed(f, image.y, image.x, &e->huff.mu);
  }
  point_copy(r, &image);
}

/* (ab (mu^2 u + a^2)(mu^2 u + b^2) : mu^6 D (D + u)), with D = v + su + sqrt(a6). Cost 2M + 4m. */
void huff_printed_shortcut(const curve *e, point *r, const point *p) {
  const field *f = e->field;
  fe scaled, first, second, d;
  fe_mul_fixed(f, scaled, p->x, &e->huff.mu_squared);
  fe_add(f, first, scaled, e->huff.a_squared.value);
  fe_add(f, second, scaled, e->huff.b_squared.value);
  fe_mul_fixed(f, d, p->x, &e->huff.s);
  fe_add(f, d, d, p->y);
  fe_add(f, d, d, e->root_b.value);
  fe_add(f, scaled, d, p->x);
  fe_mul(f, r->z, d, scaled);
  fe_mul_fixed(f, r->z, r->z, &e->huff.mu_sixth);
  fe_mul(f, r->x, first, second);
  fe_mul_fixed(f, r->x, r->x, &e->huff.ab);
}

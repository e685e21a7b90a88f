/* aX(Y^2 + fYZ + Z^2) = bY(X^2 + fXZ + Z^2) over a binary field. It is always derived from a Weierstrass form. */
#pragma once

#include "curve/model.h"

typedef struct {
  fe_fixed a, b, f, s, mu, mu_over_a, mu_over_b;                                           // mu = (a + b) f
  fe_fixed mu_squared, mu_cubed, mu_sixth, nu_squared, nu_cubed, a_squared, b_squared, ab; // nu = 1/mu
  point exceptional[3]; // the images under Phi that its formula misses
} huff_constants;
_Static_assert(sizeof(huff_constants) <= MAX_MODEL_BYTES, "");

INLINE const huff_constants *huff_of(const curve *e) { return e->constants; }

extern const group huff_group, wz_group;

/* The model's `residual`. */
void huff_residual(const curve *e, fe r, const point *p);

/* The first step of the derivation: whether Tr(1/f) = Tr(a), and Tr(f^8 b) = 0. */
typedef struct {
  uint32_t of_inverse, of_a, of_power;
} huff_traces;
bool huff_try_f(const curve *e, huff_traces *traces, const fe f);

/* Gsenger and Hanser's four maps, between canonical points of E, of E': v(v + mu u) = u(u + a^2)(u + b^2), and of H.
 * huff_phi and huff_psi give homogeneous coordinates. */
point_map huff_theta, huff_omega, huff_phi, huff_psi_var;

/* Their one-step conversion from E to (W : Z), in x and z. It gives (0 : 0) at four points. */
point_map huff_printed_shortcut;

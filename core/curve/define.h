/* From parameters to a curve. Built-in curves and users' curves both come this way. */
#pragma once

#include "curve/curve.h"

typedef struct {
  natural modulus;
  natural a, b;       // Weierstrass and binary curves, and the Huff or Hessian model of one
  natural parameter;  // u of a DIK3 curve; D of a Hessian curve that has no order_3
  natural order_3[3]; // for the Hessian model of a Weierstrass form: its point of order 3. Otherwise zero
  natural base[3];    // G in the curve's own model; all zero if it is not known
  natural n, h;       // zero if not known
  uint32_t model, binary, other_root, n_is_prime;
} curve_spec;

/* A curve with everything that it points to. It must not be moved. */
typedef struct {
  curve curve;
  field fastest, table_free;
  fe_table root_b, gamma;
} curve_storage;

/* Sets a curve up from a spec that is known to be right. Fails only where a Huff model does not exist. */
status curve_open_var(curve_storage *storage, const curve_spec *spec);

/* Checks a user's spec, whose values are in range, and fills in what it can: G, n and h on a small field, and
 * elsewhere an h that n determines. */
status curve_define_var(curve_storage *scratch, curve_spec *spec);

/* From parameters to a curve. Built-in curves and users' curves both come this way. */
#pragma once

#include "curve/model.h"

typedef struct {
  natural modulus;
  natural parameters[MAX_PARAMETERS]; // the model's own or, if `derived`, its form's; the rest are zero
  natural base[3];                    // G in the curve's own model; all zero if it is not known
  natural n, h;                       // zero if not known
  uint32_t model;                     // an index for model_at
  uint32_t binary, derived, n_is_prime;
} curve_spec;

/* Sets up a curve of the model m, from a spec that is known to be right. */
void curve_open_var(curve_storage *storage, const model *m, const curve_spec *spec);

/* Checks a user's spec, whose values are in range, and fills in what it can: G, n and h on a small field, and
 * elsewhere an h that n determines. Requires that the model can be given over that kind of field. */
status curve_define_var(curve_storage *scratch, const model *m, curve_spec *spec);

/* Whether the Weierstrass form w has the model m. If so, `parameters` are those of its `derived` spec. */
bool curve_derive_var(natural parameters[MAX_PARAMETERS], const curve *w, const model *m, bool other_root);

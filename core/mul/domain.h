/* A curve with what the methods need to know about it. */
#pragma once

#include "curve/define.h"
#include "recode/tau.h"

/* Must not be moved. */
typedef struct {
  curve_storage storage;
  curve weierstrass; // the same curve in that form
  field scalars;     // the integers modulo n, if that is an odd prime
  unsigned features;
  int mu; // this and the moduli: with HAS_FROBENIUS
  tau_modulus delta, whole;
} domain;

void domain_open_var(domain *d, const curve_spec *spec);

INLINE const curve *curve_of(const domain *d) { return &d->storage.curve; }
INLINE bool has_features(const domain *d, unsigned flags) { return (d->features & flags) == flags; }

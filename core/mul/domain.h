/* A curve with what the methods need to know about it. */
#pragma once

#include "curve/define.h"
#include "recode/tau.h"

/* What a curve has, and a method may need. */
enum {
  HAS_PRIME_FIELD = 1,
  HAS_BINARY_FIELD = 2,
  HAS_HUFF_MODEL = 4,
  HAS_FROBENIUS = 8,
  HAS_HALVING = 16,
  HAS_TABLED_MAPS = 32, // which make halving fast
  HAS_NO_FROBENIUS = 64,
};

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
